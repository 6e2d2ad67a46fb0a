/* The search for a failing input. Results are taken in the plan's order, and a run that was begun
 * on what an earlier result then changed is begun again. So any number of workers finds the same.
 */
#include "tools/stress/stress.h"

#include <stdlib.h>

enum { MISSES_BEFORE_GIVING_UP = 12 };

static void note_answer(struct stress *stress, const struct trial *trial, struct origin origin) {
    struct reference_reach *reach = &stress->search.reference;
    if (trial->has_answer && !(origin.given && origin.given->has_answer))
        reach->has_answered = true;
    struct tokens answer = tokens_of(&trial->answer);
    if (next_token(&answer))
        reach->has_printed = true;
    else if (trial->has_answer && *trial->reference.detail)
        memcpy(reach->trouble, trial->reference.detail, sizeof reach->trouble);
}

static void count_pass(struct stress *stress, const struct trial *trial, struct input_notes notes) {
    struct run_tally *tally = &stress->search.tally;
    double seconds = trial->outcome.cpu_seconds;
    tally->family_passed[family_number(stress, notes.origin)] = true;
    tally->peak_memory = FFWD_MAX(tally->peak_memory, trial->outcome.peak_memory);
    if (tally->passed++ == 0 || seconds > tally->slowest_seconds) {
        tally->slowest_seconds = seconds;
        tally->slowest = notes.origin;
    }
    if (seconds < trial->limits.seconds / 4) {
        tally->quick[tally->quick_runs++ % QUICK_RUNS_KEPT] = notes.profile;
        tally->slowest_quick_seconds = FFWD_MAX(tally->slowest_quick_seconds, seconds);
    }
    if (trial->judgement.verdict == NO_VERDICT) tally->undecided++;
    if (!trial->was_compared) return;
    tally->compared++;
    tally->compared_size = FFWD_MAX(tally->compared_size, notes.profile.size);
}

static bool count_run(struct stress *stress, const struct trial *trial, struct input_notes notes) {
    struct key input = fingerprint_of(&trial->input);
    bool passed = !is_failure(trial->judgement.verdict);
    if (passed) count_pass(stress, trial, notes);
    if (set_add(&stress->search.tally.tried_inputs, input, 0) == SET_NO_MEMORY) return false;
    if (!passed || !trial->was_compared) return true;
    return set_add(&stress->search.tally.compared_inputs, input, 0) != SET_NO_MEMORY;
}

void stress_keep(struct stress *stress, struct trial *trial, struct input_notes notes) {
    stress->failure.found = true;
    stress->failure.notes = notes;
    trial_keep(&stress->failure.trial, trial);
}

void stress_enter(struct stress *stress, enum phase phase) {
    stress->phase = phase;
    stress->started = 0;
}

/* A reference that has printed nothing so far may never do so, and then proves nothing. */
static bool can_trust_answers(const struct stress *stress) {
    const struct rules *rules = &stress->scheduler.rules;
    return stress->search.reference.has_printed || rules->has[ROLE_CHECKER] ||
           !rules->has[ROLE_REFERENCE];
}

/* The given inputs have their own answers, so they say nothing of a reference. */
static bool has_reference_failed_all(const struct stress *stress) {
    if (stress->plan.supply == SUPPLY_NOTHING) return false;
    return !stress->search.reference.has_answered && *stress->search.reference.trouble;
}

/* The search goes on past an output that may be right. */
static bool has_finding(const struct stress *stress) {
    if (!is_failure(stress_verdict(stress))) return false;
    if (stress->failure.notes.check != CHECK_ANSWER) return true;
    return stress->failure.trial.judgement.verdict != WRONG_ANSWER || can_trust_answers(stress);
}

static void finish_search_run(struct stress *stress, struct trial *trial, struct input_notes notes,
                              bool reach_changed) {
    int64_t run = trial->number;
    enum verdict verdict = trial->judgement.verdict;
    bool is_news = is_failure(verdict) ? !is_failure(stress_verdict(stress))
                                       : verdict != ACCEPTED && !stress->failure.found;
    if (is_news) {
        stress->failure.run = run;
        stress_keep(stress, trial, notes);
    }
    bool must_replan = reach_changed && stress->plan.supply != SUPPLY_EVERY_INPUT;
    if (!has_finding(stress) && !must_replan) return;
    scheduler_cancel_after(&stress->scheduler, run);
    stress->started = run + 1;
}

static bool finish(struct scheduler *scheduler, struct trial *trial) {
    struct stress *stress = (struct stress *)scheduler;
    if (trial->goal == GOAL_GENERATE) return stress_admit_generated(stress, trial);
    enum verdict unvetted_before = stress->promises.unvetted_verdict;
    enum admission admission = admit(stress, trial);
    if (admission == GOES_ON || admission == ADMISSION_FAULT) return admission == GOES_ON;
    if (stress->phase == SANITIZING) {
        sanitizing_finish(stress, trial, *notes_of(stress, trial));
        return true;
    }
    scheduler->progress.done++;
    if (stress->phase >= PROBING) return shrinking_finish(stress, trial);
    if (stress->phase == DOUBTING) {
        doubting_finish(stress, trial);
        return true;
    }
    struct input_notes notes = *notes_of(stress, trial);
    bool reach_changed = back_off(stress, trial, notes);
    reach_changed |= stress->promises.unvetted_verdict != unvetted_before;
    if (admission == ADMITTED) {
        note_answer(stress, trial, notes.origin);
        if (!count_run(stress, trial, notes)) return FAULT_NO_MEMORY(scheduler->fault);
    }
    if (stress->phase == SEARCHING)
        finish_search_run(stress, trial, notes, reach_changed);
    else if (admission == ADMITTED)
        slow_finish(stress, trial, notes);
    return true;
}

static int count_misses(const struct stress *stress) {
    int misses = 0;
    for (size_t i = 0; i < FFWD_COUNT(stress->search.misses); i++)
        misses += stress->search.misses[i];
    return misses;
}

/* The search has ended with no finding, which means "accepted" only if something was compared. */
static bool check_that_it_compared(struct stress *stress) {
    struct fault *fault = stress->scheduler.fault;
    const char *trouble = stress->search.reference.trouble;
    if (stress->promises.refused > 0 && !stress->search.reference.has_answered)
        return FAULT(fault, BLAME_CALL,
                     stress->plan.supply == SUPPLY_NOTHING ? REFUSAL_REMARK : ALL_REFUSED_REMARK);
    if (stress->search.tally.passed <= (int64_t)stress->plan.given.count &&
        count_misses(stress) > 0) {
        *fault = stress->search.latest_miss;
        return false;
    }
    if (stress->search.tally.tried_inputs.count == 0)
        return FAULT(fault, BLAME_CALL, "no valid input was found, so nothing was compared");
    if (!can_compare(stress)) return true;
    if ((stress->search.tally.compared == 0 && !stress->failure.found) ||
        has_reference_failed_all(stress))
        return FAULT(fault, BLAME_CALL, THE_REFERENCE " does not work: it finished no input: %s",
                     trouble);
    return can_trust_answers(stress) || blame_silent_reference(fault, trouble);
}

void stress_follow_failure(struct stress *stress) {
    if (stress->failure.trial.judgement.verdict == TIME_LIMIT)
        slow_enter(stress);
    else
        stress_enter(stress, PROBING);
}

static bool end_search(struct stress *stress) {
    if (has_finding(stress)) {
        doubting_enter(stress);
        return true;
    }
    if (make_up_for_refusals(stress)) return true;
    if (!check_that_it_compared(stress)) return false;
    if (sanitizers_are_due(stress) && !stress->scheduler.is_out_of_time)
        sanitizing_enter(stress);
    else
        stress_enter(stress, stress_verdict(stress) == SUSPECT ? PROBING : FINISHED);
    return true;
}

static bool has_more_to_search(const struct stress *stress) {
    bool has_run_out =
        stress->plan.supply == SUPPLY_EVERY_INPUT && stress->search.enumeration != ENUMERATED;
    if (has_finding(stress) || has_run_out) return false;
    bool has_generated = stress->started - count_misses(stress) > (int64_t)stress->plan.given.count;
    if (!has_generated && count_misses(stress) >= MISSES_BEFORE_GIVING_UP) return false;
    bool has_result = stress_has_result(stress) || stress->search.tally.undecided > 0;
    if (stress->scheduler.is_out_of_time && has_result) return false;
    if (stress->started < FFWD_MAX(stress->plan.runs, stress->promises.making_up_until))
        return true;
    if (stress->failure.found || has_reference_failed_all(stress)) return false;
    if (sanitizers_are_due(stress)) return false;
    return stress->plan.is_endless && has_result && can_trust_answers(stress);
}

/* When the runs are used up, one more step tells whether the inputs are too. */
static bool look_past_last_run(struct stress *stress, struct trial *trial) {
    if (stress->plan.supply != SUPPLY_EVERY_INPUT || has_finding(stress)) return true;
    return stress_begin(stress, trial, (struct origin){0}) != BEGINNING_FAULT;
}

static enum beginning begin_search_run(struct stress *stress, struct trial *trial, bool is_idle) {
    while (has_more_to_search(stress)) {
        trial->number = stress->started++;
        enum beginning beginning =
            stress_begin(stress, trial, origin_within_reach(stress, trial->number));
        if (beginning != NOTHING_NOW) return beginning;
    }
    if (!is_idle) return NOTHING_NOW;
    return look_past_last_run(stress, trial) && end_search(stress) ? NOTHING_NOW : BEGINNING_FAULT;
}

static enum beginning begin_in_phase(struct stress *stress, struct trial *trial, bool is_idle) {
    checking_forget(stress, trial);
    promises_forget(stress, trial);
    trial_reset(trial, &stress->scheduler.rules);
    trial->forking = stress->settings.forking;
    if (stress->phase == SEARCHING) return begin_search_run(stress, trial, is_idle);
    if (stress->phase == SANITIZING) return sanitizing_begin(stress, trial, is_idle);
    if (!is_idle) return NOTHING_NOW; /* the later phases take one trial at a time */
    trial->rerun = NO_RERUN;
    if (needs_sanitizers(stress->failure.notes.check)) run_with_sanitizers(stress, trial);
    if (stress->phase == DOUBTING) return doubting_begin(stress, trial);
    return stress->phase < PROBING ? slow_begin(stress, trial) : shrinking_begin(stress, trial);
}

static enum beginning begin(struct scheduler *scheduler, struct trial *trial, bool is_idle) {
    struct stress *stress = (struct stress *)scheduler;
    if (stress->settings.is_hurried && scheduler->is_out_of_time) return NOTHING_NOW;
    while (stress->phase != FINISHED && stress->phase != AWAITING_SANITIZERS) {
        enum beginning beginning = begin_in_phase(stress, trial, is_idle);
        if (beginning != NOTHING_NOW || !is_idle) return beginning;
    }
    return NOTHING_NOW;
}

bool stress_open(struct stress *stress, int workers) {
    struct scheduler *scheduler = &stress->scheduler;
    const struct plan *plan = &stress->plan;
    scheduler->begin = begin;
    scheduler->finish = finish;
    scheduler->keeps_order = true;
    scheduler->progress = (struct progress){"testing", 0, plan->is_endless ? 0 : plan->runs};
    stress->search.reference.with_small_values = stress->search.reference.with_any_values =
        INT64_MAX;
    stress->search.enumerator = (struct enumerator){.layout = &plan->task->layout,
                                                    .subtask = plan->subtask,
                                                    .size = plan->size,
                                                    .is_hasty = plan->supply != SUPPLY_EVERY_INPUT};
    if (!scheduler_open(scheduler, workers)) return false;
    stress->notes = calloc((size_t)scheduler->places, sizeof *stress->notes);
    stress->search.reference.fastest_seconds = scheduler->rules.reference_limits.seconds;
    if (!stress->notes) return FAULT_NO_MEMORY(scheduler->fault);
    return checking_open(stress) && promises_open(stress);
}

void stress_close(struct stress *stress) {
    checking_close(stress);
    promises_close(stress);
    scheduler_close(&stress->scheduler);
    trial_free(&stress->sanitizing.warning);
    suite_close(&stress->plan.given);
    free(stress->plan.quotes.value);
    trial_free(&stress->failure.trial);
    buffer_free(&stress->failure.first_input);
    set_clear(&stress->search.tally.tried_inputs);
    set_clear(&stress->search.tally.compared_inputs);
    set_clear(&stress->search.enumerated);
    reach_close(&stress->search.reach);
    enumerator_close(&stress->search.enumerator);
    shrinker_free(stress->shrinking.shrinker);
    free(stress->notes);
}

void stress_start_afresh(struct stress *stress) {
    struct stress fresh = {
        .scheduler = {.rules = stress->scheduler.rules, .fault = stress->scheduler.fault},
        .plan = stress->plan,
        .settings = stress->settings,
        .report.command = stress->report.command};
    fresh.settings.forking = NEW_PROCESSES;
    stress->plan = (struct plan){0};
    stress_close(stress);
    *stress = fresh;
}

bool stress_has_result(const struct stress *stress) {
    const struct run_tally *tally = &stress->search.tally;
    return (can_compare(stress) ? tally->compared : tally->passed) > 0;
}

enum verdict stress_verdict(const struct stress *stress) {
    if (stress->report.compiler_output) return COMPILE_ERROR;
    return stress->failure.found ? stress->failure.trial.judgement.verdict : ACCEPTED;
}
