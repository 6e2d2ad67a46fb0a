/* After a time limit: how small an input is too slow, and whether the answers are right on those
 * that the program can finish. */
#include "tools/stress/stress.h"

#include <math.h>

enum { MOST_TIMEOUTS = 5, NARROWING_TIMEOUTS = 3, MOST_PROBES = 8, RECHECKS = 200 };

/* Bisects the size on a logarithmic scale, to within a fifth. 0 once that is done. */
static int64_t next_size(const struct stress *stress) {
    const struct slowness *slowness = &stress->slowness;
    int64_t slow = slowness->origin.recipe.size;
    if (!slowness->origin.recipe.family || slowness->timeouts == NARROWING_TIMEOUTS ||
        slowness->probes == MOST_PROBES)
        return 0;
    int64_t middle = (int64_t)sqrt((double)FFWD_MAX(slowness->quick_size, 1) * (double)slow);
    middle = FFWD_MAX(middle, FFWD_MAX(slowness->quick_size + 1, stress->plan.task->least_size));
    return middle < slow && slowness->quick_size * 6 < slow * 5 ? middle : 0;
}

/* Where a small input is too slow, the values are to blame. Then only a family that has never been
 * too slow is safe as it is, and the others are tried within the subtask. */
static bool choose_recheck(const struct stress *stress, struct origin *origin) {
    const struct slowness *slowness = &stress->slowness;
    const struct plan *plan = &stress->plan;
    if (!slowness->origin.recipe.family) {
        *origin =
            plan_origin(plan, FFWD_MIN(stress->failure.run + stress->started, plan->runs - 1));
        return stress->failure.run + stress->started < plan->runs && !origin->recipe.family;
    }
    bool by_size = slowness->origin.recipe.size > SMALL_SIZE;
    struct plan smaller = {plan->task,
                           plan->family,
                           false,
                           FFWD_MIN(plan->runs, RECHECKS),
                           by_size ? slowness->origin.recipe.size / 3 : plan->size,
                           plan->seed + 1,
                           NULL,
                           0};
    if (stress->started > smaller.runs) return false;
    *origin = plan_origin(&smaller, stress->started - 1);
    size_t family = family_number(stress, *origin);
    if (by_size || (stress->family_passed[family] && !slowness->family[family])) return true;
    if (origin->recipe.subtask || slowness->in_subtask) return false;
    origin->recipe.subtask = plan->task->layout.subtasks;
    return origin->recipe.subtask;
}

enum filling slow_fill(struct stress *stress, struct trial *trial) {
    struct slowness *slowness = &stress->slowness;
    struct origin origin = stress->failure.origin;
    if (!slowness->found) {
        *slowness = (struct slowness){
            .found = true, .origin = origin, .timeouts = stress->failure.trial.repeated};
        slowness->family[family_number(stress, origin)] = true;
        stress->court.progress = (struct progress){"too slow", 0, RECHECKS + MOST_PROBES};
        if (origin.given && origin.given->sample) stress->phase = FINISHED;
    }
    trial->repeated = true; /* it is alone already */
    if (stress->phase == NARROWING && (origin.recipe.size = next_size(stress)) > 0) {
        slowness->probes++;
        return stress_begin(stress, trial, origin) ? FILLED : FILLING_FAULT;
    }
    if (stress->phase == NARROWING) stress->phase = RECHECKING;
    while (stress->phase == RECHECKING && slowness->timeouts < MOST_TIMEOUTS &&
           stress->started++ < (stress->failure.origin.given ? stress->plan.runs : RECHECKS))
        if (choose_recheck(stress, &origin))
            return stress_begin(stress, trial, origin) ? FILLED : FILLING_FAULT;
    stress->phase = FINISHED;
    return NOTHING_NOW;
}

/* Any other failure is the better news, and takes the time limit's place. */
void slow_conclude(struct stress *stress, struct trial *trial, struct origin origin) {
    struct slowness *slowness = &stress->slowness;
    enum verdict verdict = trial->judgement.verdict;
    stress->later_runs++;
    if (verdict == ACCEPTED && stress->phase == NARROWING)
        slowness->quick_size = origin.recipe.size;
    if (verdict == TIME_LIMIT) {
        slowness->timeouts++;
        slowness->family[family_number(stress, origin)] = true;
        slowness->in_subtask |= origin.recipe.subtask != NULL;
        if (origin.recipe.size < slowness->origin.recipe.size) slowness->origin = origin;
    } else if (verdict != ACCEPTED) {
        stress->failure.run += stress->later_runs;
        stress_keep(stress, trial, origin);
        stress->phase = PROBING;
        stress->started = 0;
    }
}
