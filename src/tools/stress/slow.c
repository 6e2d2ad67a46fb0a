/* After a time limit: whether it is a hang; and if not, how small an input is too slow, and whether
 * the answers are right on those that the program can finish. */
#include "tools/stress/stress.h"

#include <math.h>

enum {
    MOST_TIMEOUTS = 5,
    NARROWING_TIMEOUTS = 3,
    MOST_PROBES = 8,
    RECHECKS = 200,
    LARGER_TRIED = 3,
    LARGEST_SUSPECT = 100 /* above this size a time limit needs no other explanation */
};

static bool larger_passed_quickly(const struct stress *stress) {
    const struct run_tally *tally = &stress->search.tally;
    for (int64_t i = 0; i < FFWD_MIN(tally->quick_runs, QUICK_RUNS_KEPT); i++)
        if (profile_outweighs(&tally->quick[i], &stress->failure.notes.profile)) return true;
    return false;
}

/* Goes on to shrink the input if it is a hang. */
static void look_for_hang(struct stress *stress) {
    const struct failure *failure = &stress->failure;
    stress->slowness.is_hang = failure->trial.interaction.dialogue.is_deadlock ||
                               profile_is_tiny(&failure->notes.profile) ||
                               larger_passed_quickly(stress);
    if (stress->slowness.is_hang) stress_enter(stress, PROBING);
}

void slow_enter(struct stress *stress) {
    struct origin origin = stress->failure.notes.origin;
    stress->slowness = (struct slowness){
        .found = true, .origin = origin, .timeouts = stress->failure.trial.rerun == WAS_RERUN};
    stress->slowness.family[family_number(stress, origin)] = true;
    stress->scheduler.progress = (struct progress){"too slow", 0, RECHECKS + MOST_PROBES};
    stress_enter(stress, TRYING_LARGER);
    look_for_hang(stress);
}

/* False if there is no larger input worth a try. */
static bool choose_larger(const struct stress *stress, struct origin *origin) {
    const struct plan *plan = &stress->plan;
    int64_t size = stress->failure.notes.profile.size;
    if (stress->started >= LARGER_TRIED || size > LARGEST_SUSPECT) return false;
    if (plan->supply == SUPPLY_GENERATOR || !task_has_layout(plan->task)) return false;
    struct fault absent;
    origin->recipe = (struct recipe){.family = task_family(plan->task, "random", &absent),
                                     .subtask = plan->subtask,
                                     .size = FFWD_MIN(2 * size + 2, plan->size),
                                     .seed = plan->seed + (uint64_t)stress->started};
    return origin->recipe.family;
}

/* Bisects the size on a logarithmic scale, to within a fifth. False once that is done. */
static bool choose_size(const struct stress *stress, struct origin *origin) {
    const struct slowness *slowness = &stress->slowness;
    int64_t quick = slowness->quick_size;
    int64_t slow = slowness->origin.recipe.size;
    if (!slowness->origin.recipe.family) return false;
    if (slowness->timeouts >= NARROWING_TIMEOUTS || stress->started >= MOST_PROBES) return false;
    int64_t middle = (int64_t)sqrt((double)FFWD_MAX(quick, 1) * (double)slow);
    middle = FFWD_MAX(middle, FFWD_MAX(quick + 1, task_sizes(stress->plan.task).least));
    *origin = stress->failure.notes.origin;
    origin->recipe.size = middle;
    origin->is_only_timed = true;
    return middle < slow && quick * 6 < slow * 5;
}

/* Given inputs and a user's generator have no size to lower, so the plan simply goes on. */
static bool choose_next_in_plan(const struct stress *stress, struct origin *origin) {
    int64_t run = stress->failure.run + 1 + stress->started;
    if (run >= stress->plan.runs) return false;
    *origin = plan_origin(&stress->plan, run);
    return !origin->recipe.family;
}

/* Where a small input is too slow, the values are to blame. Then only a family that has never been
 * too slow is safe as it is, and the others are tried within the first subtask. */
static bool choose_smaller(const struct stress *stress, struct origin *origin) {
    const struct slowness *slowness = &stress->slowness;
    bool blames_size = slowness->origin.recipe.size > SMALL_SIZE;
    struct plan smaller = stress->plan;
    smaller.given = (struct suite){0};
    smaller.runs = FFWD_MIN(smaller.runs, RECHECKS);
    smaller.seed++;
    if (blames_size) smaller.size = slowness->origin.recipe.size / 3;
    if (stress->started >= smaller.runs) return false;
    *origin = plan_origin(&smaller, stress->started);
    origin->stand_in = NO_STAND_IN;
    if (blames_size) return true;
    size_t family = family_number(stress, *origin);
    if (stress->search.tally.family_passed[family] && !slowness->family[family]) return true;
    if (origin->recipe.subtask || slowness->in_subtask) return false;
    origin->recipe.subtask = smaller.task->layout.subtasks;
    return origin->recipe.subtask;
}

static bool is_done_rechecking(const struct stress *stress) {
    const struct test *given = stress->failure.notes.origin.given;
    if (stress->slowness.timeouts >= MOST_TIMEOUTS) return true;
    if (given && given->sample) return true;
    if (stress->plan.supply == SUPPLY_EVERY_INPUT) return true;
    return stress->started >= (given ? stress->plan.runs : RECHECKS);
}

enum beginning slow_begin(struct stress *stress, struct trial *trial) {
    struct origin origin = {0};
    bool is_chosen;
    if (stress->phase == TRYING_LARGER) {
        is_chosen = choose_larger(stress, &origin);
    } else if (stress->phase == NARROWING) {
        is_chosen = choose_size(stress, &origin);
    } else if (is_done_rechecking(stress)) {
        stress_enter(stress, FINISHED);
        return NOTHING_NOW;
    } else if (stress->slowness.origin.recipe.family) {
        is_chosen = choose_smaller(stress, &origin);
    } else {
        is_chosen = choose_next_in_plan(stress, &origin);
    }
    stress->started++;
    if (is_chosen) return stress_begin(stress, trial, origin);
    if (stress->phase != RECHECKING) stress_enter(stress, stress->phase + 1);
    return NOTHING_NOW;
}

static void record_timeout(struct stress *stress, struct origin origin) {
    struct slowness *slowness = &stress->slowness;
    slowness->timeouts++;
    if (stress->phase == TRYING_LARGER) {
        stress_enter(stress, NARROWING);
        return;
    }
    slowness->family[family_number(stress, origin)] = true;
    if (origin.recipe.subtask) slowness->in_subtask = true;
    if (origin.recipe.size < slowness->origin.recipe.size) slowness->origin = origin;
}

static void record_timing(struct slowness *slowness, int64_t size, double seconds) {
    slowness->quick_size = size;
    slowness->timing[0] = slowness->timing[1];
    slowness->timing[1] = (struct timing){size, seconds};
}

/* Any other failure is the better news, and takes the time limit's place. */
void slow_finish(struct stress *stress, struct trial *trial, struct input_notes notes) {
    enum verdict verdict = trial->judgement.verdict;
    stress->slowness.later_runs++;
    if (verdict == TIME_LIMIT) {
        record_timeout(stress, notes.origin);
    } else if (is_failure(verdict)) {
        stress->failure.run += stress->slowness.later_runs;
        stress->failure.is_flaky = stress->failure.checked_again = false;
        stress_keep(stress, trial, notes);
        doubting_enter(stress);
    } else if (stress->phase == NARROWING) {
        record_timing(&stress->slowness, notes.origin.recipe.size, trial->outcome.cpu_seconds);
    } else {
        look_for_hang(stress);
    }
}
