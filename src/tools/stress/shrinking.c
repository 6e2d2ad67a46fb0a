/* What becomes of a failure: whether the program read its input at all, the shrinking, within
 * budgets that keep the wait short, and whether the result fails again. */
#include "layout/write.h"
#include "tools/stress/stress.h"

enum {
    MOST_RUNS = 2000,
    MOST_TIME_LIMITS = 8 /* that the slow runs may take together */
};

static enum goal goal_of_failure(const struct failure *failure) {
    if (failure->notes.check != CHECK_ANSWER) return GOAL_RUN;
    return failure->trial.judgement.verdict == WRONG_ANSWER ? GOAL_COMPARE : GOAL_RUN;
}

enum beginning begin_failure_again(struct stress *stress, struct trial *trial) {
    const struct trial *failed = &stress->failure.trial;
    const struct test *given = stress->failure.notes.origin.given;
    struct fault *fault = stress->scheduler.fault;
    trial->has_answer =
        given && given->has_answer && buffers_are_equal(&given->input, &failed->input);
    trial->flags = failed->flags;
    if (is_interactive(stress)) trial->recording = RECORDS;
    if (!buffer_copy(&trial->input, &failed->input) ||
        !buffer_copy(&trial->answer, &failed->answer))
        return begun_if(FAULT_NO_MEMORY(fault));
    return begun_if(
        trial_begin(trial, &stress->scheduler.rules, goal_of_failure(&stress->failure), fault));
}

bool has_another_answer(const struct stress *stress, const struct trial *trial) {
    const struct rules *rules = &stress->scheduler.rules;
    const struct trial *failed = &stress->failure.trial;
    struct tokens first = tokens_of(&failed->answer);
    struct tokens second = tokens_of(&trial->answer);
    if (failed->judgement.verdict != WRONG_ANSWER || rules->has[ROLE_CHECKER]) return false;
    return trial->has_answer && !texts_agree(&first, &second, rules->comparison);
}

/* A program that stops before it reads anything fails on every input alike. One that also prints
 * nothing, and exits well, is simply unwritten, and the least input is still news to its author. */
static bool never_got_going(const struct failure *failure) {
    if (!failure->input_unread) return false;
    return failure->trial.judgement.verdict != WRONG_ANSWER || failure->trial.output.length > 0;
}

static bool enter_shrinking(struct stress *stress) {
    struct failure *failure = &stress->failure;
    const struct task *task = stress->plan.task;
    struct fault *fault = stress->scheduler.fault;
    if (!buffer_copy(&failure->first_input, &failure->trial.input)) return FAULT_NO_MEMORY(fault);
    bool lacks_answers = goal_of_failure(failure) == GOAL_COMPARE && !can_compare(stress);
    if (!stress->settings.shrinks || !task_has_layout(task) || lacks_answers ||
        never_got_going(failure)) {
        stress_enter(stress,
                     stress->slowness.is_hang && !is_interactive(stress) ? FINISHED : CONFIRMING);
        return true;
    }
    struct input input;
    struct bounds bounds;
    if (task_read(task, &failure->trial.input, &input, &bounds, fault)) {
        if (stress->plan.subtask) bounds.subtask = stress->plan.subtask;
        stress->shrinking.shrinker = shrinker_new(&input, bounds, task->functions->simplify, fault);
    }
    input_close(&input);
    stress_enter(stress, SHRINKING);
    stress->scheduler.progress = (struct progress){"shrinking", 0, MOST_RUNS};
    return failure->was_shrunk = stress->shrinking.shrinker;
}

/* A hang shows long before the time limit. The result is confirmed with the whole limit. */
static double seconds_for_candidate(const struct stress *stress, double limit) {
    const double least = 0.1;
    if (stress->failure.trial.interaction.dialogue.is_deadlock) return limit;
    if (!stress->slowness.is_hang || stress->search.tally.quick_runs == 0) return limit;
    return FFWD_MIN(limit, least + 4 * stress->search.tally.slowest_quick_seconds);
}

static bool has_budget(const struct stress *stress) {
    double seconds = (double)MOST_TIME_LIMITS * stress->scheduler.rules.limits.seconds;
    return stress->failure.shrink_runs < MOST_RUNS && stress->shrinking.seconds < seconds;
}

/* Past the contest's limits, a candidate that the solver refuses is simply not valid. */
static enum beginning begin_candidate(struct stress *stress, struct trial *trial) {
    struct fault *fault = stress->scheduler.fault;
    enum goal goal = goal_of_failure(&stress->failure);
    enum shrink_step step = SHRINK_TIRED;
    const struct input *candidate;
    trial->limits.seconds = seconds_for_candidate(stress, trial->limits.seconds);
    while (has_budget(stress) &&
           (step = shrinker_next(stress->shrinking.shrinker, &candidate)) == SHRINK_TRY) {
        if (!input_text(candidate, &trial->input, fault)) return BEGINNING_FAULT;
        if (trial_begin(trial, &stress->scheduler.rules, goal, fault)) return BEGUN;
        if (fault->blame != BLAME_INPUT) return BEGINNING_FAULT;
        shrinker_report(stress->shrinking.shrinker, false);
    }
    stress->failure.is_minimal = step == SHRINK_MINIMAL;
    stress_enter(stress, CONFIRMING);
    return step == SHRINK_FAULT ? BEGINNING_FAULT : NOTHING_NOW;
}

enum beginning shrinking_begin(struct stress *stress, struct trial *trial) {
    const struct trial *failed = &stress->failure.trial;
    if (stress->phase == SHRINKING) return begin_candidate(stress, trial);
    trial->forking = NEW_PROCESSES;
    if (stress->phase == CONFIRMING) return begin_failure_again(stress, trial);
    bool is_suspect = failed->outcome.input_unread && failed->input.length > 0;
    trial->probes_input = is_suspect && stress->started++ == 0;
    if (trial->probes_input) return begin_failure_again(stress, trial);
    return enter_shrinking(stress) ? NOTHING_NOW : BEGINNING_FAULT;
}

/* A program that maps its input into memory fails in some other way on the probe. */
static void finish_probe(struct failure *failure, const struct trial *trial, bool fails_alike) {
    bool says_the_same = trial->judgement.verdict == TIME_LIMIT ||
                         string_is(trial->judgement.detail, failure->trial.judgement.detail);
    failure->input_unread = fails_alike && says_the_same && trial->outcome.input_unread;
}

/* The verdict on a hang's candidates was reached with less time, so it is not the one to report. */
static void finish_candidate(struct stress *stress, struct trial *trial, bool fails_alike) {
    struct failure *failure = &stress->failure;
    double seconds = trial->outcome.own_seconds + trial->reference_seconds;
    if (trial->judgement.verdict == TIME_LIMIT || seconds > trial->limits.seconds / 2)
        stress->shrinking.seconds += seconds;
    failure->shrink_runs++;
    shrinker_report(stress->shrinking.shrinker, fails_alike);
    if (!fails_alike) return;
    if (stress->slowness.is_hang)
        buffer_swap(&failure->trial.input, &trial->input);
    else
        stress_keep(stress, trial, failure->notes);
}

/* What a new process wrote, and a conversation, are the better evidence. */
static void finish_confirming(struct stress *stress, struct trial *trial, bool fails_alike) {
    struct failure *failure = &stress->failure;
    stress_enter(stress, FINISHED);
    if (fails_alike) stress_keep(stress, trial, failure->notes);
    if (stress->slowness.is_hang) failure->trial.has_answer = false; /* it was the first input's */
    bool was_changed = !buffers_are_equal(&failure->trial.input, &failure->first_input);
    if (stress->slowness.is_hang && !fails_alike && was_changed) {
        buffer_swap(&failure->trial.input, &failure->first_input);
        failure->was_shrunk = failure->is_minimal = false;
        return;
    }
    failure->checked_again = true;
    failure->repeats = fails_alike && !failure->is_flaky;
    if (!failure->repeats) failure->is_minimal = false;
}

/* The first refusal came only at the end, so this time every step is vetted. */
static bool shrink_afresh(struct stress *stress) {
    shrinker_free(stress->shrinking.shrinker);
    stress->shrinking = (struct shrinking){0};
    buffer_swap(&stress->failure.trial.input, &stress->failure.first_input);
    stress->failure.trial.has_answer = false;
    return enter_shrinking(stress);
}

bool shrinking_finish(struct stress *stress, struct trial *trial) {
    if (stress->phase == CONFIRMING && trial->was_refused && stress->promises.refused == 1)
        return shrink_afresh(stress);
    if (stress->phase == CONFIRMING && has_another_answer(stress, trial))
        return blame_reference(stress->scheduler.fault,
                               "it gives different answers to the same input", trial);
    bool fails_alike = trial->judgement.verdict == stress->failure.trial.judgement.verdict &&
                       notes_of(stress, trial)->check == stress->failure.notes.check;
    if (stress->phase == PROBING)
        finish_probe(&stress->failure, trial, fails_alike);
    else if (stress->phase == SHRINKING)
        finish_candidate(stress, trial, fails_alike);
    else
        finish_confirming(stress, trial, fails_alike);
    return true;
}
