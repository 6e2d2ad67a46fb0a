/* What becomes of a failure: whether the program read its input at all, the shrinking, within
 * budgets that keep the wait short, and whether the result fails again. */
#include "layout/write.h"
#include "tools/stress/stress.h"

enum {
    MOST_RUNS = 2000,
    MOST_SLOW_RUNS = 12, /* that take over half the time limit, */
    TIME_OUT_WEIGHT = 3  /* of which one that times out counts as this many */
};

static enum filling run_again(struct stress *stress, struct trial *trial) {
    const struct trial *failed = &stress->failure.trial;
    trial->input.length = trial->answer.length = 0;
    trial->has_answer = failed->has_answer;
    trial->repeated = true;
    bool copied = (buffer_append(&trial->input, failed->input.bytes, failed->input.length) &&
                   buffer_append(&trial->answer, failed->answer.bytes, failed->answer.length)) ||
                  FAULT_NO_MEMORY(stress->court.fault);
    return copied && trial_begin(&stress->court, trial, failed->judgement.verdict == WRONG_ANSWER)
               ? FILLED
               : FILLING_FAULT;
}

/* A program that stops before it reads anything fails on every input alike. One that also prints
 * nothing, and exits well, is simply unwritten, and the least input is still news to its author. */
static bool never_got_going(const struct failure *failure) {
    return failure->input_unread &&
           (failure->trial.judgement.verdict != WRONG_ANSWER || failure->trial.output.length > 0);
}

static bool begin_shrinking(struct stress *stress) {
    struct failure *failure = &stress->failure;
    const struct task *task = stress->plan.task;
    stress->phase = CONFIRMING;
    failure->tokens_before = count_tokens(&failure->trial.input);
    if (!stress->shrinks || !task_has_layout(task) || never_got_going(failure)) return true;
    struct input input;
    struct bounds bounds;
    if (task_read(task, &failure->trial.input, &input, &bounds, stress->court.fault))
        stress->shrinker = shrinker_new(
            &input, bounds, task->problem ? task->problem->simplify : NULL, stress->court.fault);
    input_close(&input);
    stress->phase = SHRINKING;
    stress->court.progress = (struct progress){"shrinking", 0, MOST_RUNS};
    return failure->was_shrunk = stress->shrinker;
}

/* Past the contest's limits, a candidate that the solver refuses is simply not valid. */
static enum filling next_candidate(struct stress *stress, struct trial *trial) {
    struct failure *failure = &stress->failure;
    struct fault *fault = stress->court.fault;
    enum shrink_step step = SHRINK_TIRED;
    const struct input *candidate;
    while (failure->shrink_runs < MOST_RUNS && stress->slow_runs < MOST_SLOW_RUNS &&
           (step = shrinker_next(stress->shrinker, &candidate)) == SHRINK_TRY) {
        trial->repeated = true;
        if (input_text(candidate, &trial->input, fault) &&
            trial_begin(&stress->court, trial, failure->trial.judgement.verdict == WRONG_ANSWER))
            return FILLED;
        if (fault->blame != BLAME_INPUT) return FILLING_FAULT;
        shrinker_report(stress->shrinker, false);
    }
    failure->is_minimal = step == SHRINK_MINIMAL;
    stress->phase = CONFIRMING;
    return step == SHRINK_FAULT ? FILLING_FAULT : NOTHING_NOW;
}

enum filling reduce_fill(struct stress *stress, struct trial *trial) {
    const struct trial *failed = &stress->failure.trial;
    if (stress->phase == SHRINKING) return next_candidate(stress, trial);
    if (stress->phase == CONFIRMING) return run_again(stress, trial);
    trial->probe_input =
        failed->outcome.input_unread && failed->input.length > 0 && stress->started++ == 0;
    if (trial->probe_input) return run_again(stress, trial);
    return begin_shrinking(stress) ? NOTHING_NOW : FILLING_FAULT;
}

void reduce_conclude(struct stress *stress, struct trial *trial) {
    struct failure *failure = &stress->failure;
    const struct trial *failed = &failure->trial;
    bool alike = trial->judgement.verdict == failed->judgement.verdict;
    if (stress->phase == PROBING) {
        /* One that maps its input fails in some other way on the probe. */
        failure->input_unread = alike && trial->outcome.input_unread &&
                                string_is(trial->judgement.detail, failed->judgement.detail);
    } else if (stress->phase == CONFIRMING) {
        failure->checked_again = true;
        failure->repeats = alike;
        failure->is_minimal &= alike;
        stress->phase = FINISHED;
    } else {
        double slow = stress->court.rules.limits.seconds / 2;
        if (trial->judgement.verdict == TIME_LIMIT || trial->reference.verdict == TIME_LIMIT)
            stress->slow_runs += TIME_OUT_WEIGHT;
        else
            stress->slow_runs +=
                FFWD_MAX(trial->outcome.own_seconds, trial->reference_seconds) > slow;
        failure->shrink_runs++;
        shrinker_report(stress->shrinker, alike);
        if (alike) stress_keep(stress, trial, failure->origin);
    }
}
