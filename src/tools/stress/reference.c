/* How large an input the reference is given. */
#include "tools/stress/stress.h"

enum { TINY_SIZE = 5 };

/* The family that goes as far as the size allows with small values, or NULL. */
static const struct family *family_of_small_values(const struct task *task) {
    for (size_t i = 0; i < task->families; i++)
        if (task->family[i]->values == VALUES_SMALL && task->family[i]->counts != COUNTS_FEW)
            return task->family[i];
    return NULL;
}

/* Beyond the reference's reach, two runs of three go back within it. The rest, and the last of
 * each family, still try the program for its own crashes and time. */
struct origin origin_within_reach(const struct stress *stress, int64_t run) {
    const struct plan *plan = &stress->plan;
    struct origin origin = plan_origin(plan, run);
    if (!origin.recipe.family || origin.recipe.size == plan->size) return origin;
    if (seed_for_run(plan, run) % 3 == 0) return origin;
    const struct family *small = plan->family ? NULL : family_of_small_values(plan->task);
    if (small && reach_for(stress, origin) == 0) origin.recipe.family = small;
    int64_t reach = reach_for(stress, origin);
    if (reach >= task_sizes(plan->task).least)
        origin.recipe.size = FFWD_MIN(origin.recipe.size, reach);
    return origin;
}

/* A brute force soon passes any limit, so a low one costs little of its reach. It must still allow
 * for a runtime that is slow to start. */
void limit_reference(const struct stress *stress, struct trial *trial) {
    const double least_seconds = 0.2;
    const double times_its_fastest = 8;
    const struct reference_reach *reach = &stress->search.reference;
    if (!stress->settings.has_brute_force || !reach->has_answered) return;
    double seconds = FFWD_MAX(least_seconds, times_its_fastest * reach->fastest_seconds);
    trial->reference_limits.seconds = FFWD_MIN(trial->reference_limits.seconds, seconds);
}

bool back_off(struct stress *stress, const struct trial *trial, struct input_notes notes) {
    struct reference_reach *reach = &stress->search.reference;
    bool failed = trial->reference.verdict != ACCEPTED;
    bool was_slow = trial->reference_seconds >= trial->reference_limits.seconds / 4;
    if (trial->was_answered)
        reach->fastest_seconds = FFWD_MIN(reach->fastest_seconds, trial->reference_seconds);
    if (!failed && !was_slow) return false;
    bool had_its_whole_time =
        trial->reference_limits.seconds >= stress->scheduler.rules.reference_limits.seconds;
    if (failed && (had_its_whole_time || trial->reference.verdict != TIME_LIMIT))
        (void)snprintf(reach->trouble, sizeof reach->trouble, "%s (%.250s)",
                       verdict_name(trial->reference.verdict), trial->reference.detail);
    int64_t size = size_for_reference(notes);
    int64_t lower = failed ? size / 2 : size * 3 / 4;
    bool blames_values = has_large_values(notes.origin) && size <= SMALL_SIZE;
    if (blames_values && failed && size <= TINY_SIZE) lower = 0;
    bool changes = lower < (blames_values ? reach->with_any_values : reach->with_small_values);
    reach->with_any_values = FFWD_MIN(reach->with_any_values, lower);
    if (!blames_values) reach->with_small_values = FFWD_MIN(reach->with_small_values, lower);
    return changes;
}
