/* Runs a reference on a suite, as if it were the program under test: to find the answers that are
 * missing, and to dispute those that are wrong. */
#include "tools/advice.h"
#include "tools/jury.h"
#include "tools/sifting.h"
#include "tools/stress/profile.h"

#include <stdlib.h>

/* Checking a known answer is worth only so many waits for a program that is too slow. */
enum { MOST_TIMEOUTS = 2 };

struct answering {
    struct scheduler scheduler;
    struct workspace *workspace;
    struct suite *suite;
    const struct program *program; /* NULL for the solver */
    bool only_verifies;
    bool may_leave_unanswered;
    size_t next;
    int timeouts;
    size_t silent_runs;
    size_t finished_runs;
    struct judgement silence;
    struct sifting *sifting; /* for each of the scheduler's places */
};

static const char *name_of_test(struct suite *suite, const struct test *test) {
    if (test->file) return test->file;
    if (!test->recipe.family) return test->name;
    struct buffer text = {0};
    struct writer out;
    struct fault unwritten;
    writer_open_buffer(&out, &text);
    advise_gen(&out, SHELL_POSIX, suite->task, test->recipe);
    const char *name = "a generated input";
    if (writer_close(&out, &unwritten)) name = string_format(&suite->arena, "'%s'", text.bytes);
    buffer_free(&text);
    return name;
}

static const char *name_of_program(const struct answering *answering) {
    return answering->program ? answering->program->path : "ffwd's own solver";
}

static bool dispute(struct answering *answering, const struct test *test, const char *detail) {
    struct fault *fault = answering->scheduler.fault;
    if (test->answer_file) {
        (void)FAULT(fault, BLAME_PROBLEM, "the reference (%.200s) disputes this answer: %.300s",
                    name_of_program(answering), detail);
        return fault_in(fault, test->answer_file);
    }
    (void)FAULT(fault, BLAME_PROBLEM, "it disagrees with the reference on %.250s: %.300s",
                name_of_test(answering->suite, test), detail);
    return fault_in(fault, name_of_program(answering));
}

/* Some samples have values or counts that are meant to be past any brute force. */
static bool is_plain_sample(const struct suite *suite, const struct test *test) {
    if (!test->sample) return false;
    struct profile profile = profile_of_test(suite->task, test);
    return profile_suits_brute_force(&profile);
}

static bool begin_test(struct answering *answering, struct trial *trial, const struct test *test) {
    const struct rules *rules = &answering->scheduler.rules;
    struct fault *fault = answering->scheduler.fault;
    trial->has_answer = test->has_answer;
    if (test->flags.count > 0) trial->flags = test->flags;
    if (!buffer_copy(&trial->input, &test->input) || !buffer_copy(&trial->answer, &test->answer))
        return FAULT_NO_MEMORY(fault);
    if (answering->program) {
        trial->limits = answering->program->limits;
        return trial_begin(trial, rules, test->has_answer ? GOAL_COMPARE : GOAL_RUN, fault);
    }
    if (!solver_answer_text(rules->solver, source_buffer(&test->input), &trial->output, fault))
        return fault_in(fault, test->file ? test->file : "");
    return trial_begin(trial, rules, GOAL_CHECK, fault);
}

/* The solver needs no run, and so no trial unless there is an answer to compare with. */
static enum beginning begin(struct scheduler *scheduler, struct trial *trial, bool is_idle) {
    struct answering *answering = (struct answering *)scheduler;
    (void)is_idle;
    while (answering->next < answering->suite->count) {
        trial->number = (int64_t)answering->next++;
        struct test *test = &answering->suite->test[trial->number];
        bool can_be_left = test->has_answer || answering->may_leave_unanswered;
        if (can_be_left && answering->timeouts >= MOST_TIMEOUTS &&
            !is_plain_sample(answering->suite, test))
            continue;
        if (!test->has_answer && answering->only_verifies) continue;
        if (test->has_answer || answering->program)
            return begun_if(begin_test(answering, trial, test));
        if (!test_solve(test, scheduler->rules.solver, scheduler->fault)) return BEGINNING_FAULT;
    }
    return NOTHING_NOW;
}

static const char *describe_failed_run(struct answering *answering, const struct trial *trial) {
    const struct test *test = &answering->suite->test[trial->number];
    return string_format(&answering->suite->arena, "%.80s got %s on %.120s: %s",
                         name_of_program(answering), verdict_name(trial->judgement.verdict),
                         name_of_test(answering->suite, test), trial->judgement.detail);
}

/* A right program that is only too slow or too large for an input ends in one of these ways. */
static bool has_run_out(const struct trial *trial) {
    static const char *const signs[] = {
        "MemoryError",  "RecursionError",     "OverflowError",      "bad_alloc",
        "length_error", "StackOverflowError", "heap out of memory", "Maximum call stack size"};
    for (size_t i = 0; i < FFWD_COUNT(signs); i++)
        if (errors_mention(&trial->outcome.errors, signs[i])) return true;
    return trial->judgement.verdict != RUNTIME_ERROR;
}

static bool record_failed_run(struct answering *answering, const struct trial *trial) {
    const struct test *test = &answering->suite->test[trial->number];
    const char *detail = describe_failed_run(answering, trial);
    bool is_broken =
        is_plain_sample(answering->suite, test) || (test->sample && !has_run_out(trial));
    bool is_needed = !test->has_answer && !answering->may_leave_unanswered;
    if (is_broken || is_needed) return blame_reference(answering->scheduler.fault, detail, trial);
    if (trial->judgement.verdict == TIME_LIMIT) answering->timeouts++;
    if (test->sample || !test->has_answer)
        workspace_warn(answering->workspace,
                       string_format(&answering->workspace->arena, "the reference %s", detail));
    return true;
}

/* The new test is answered in its turn. */
static bool sift_test(struct answering *answering, struct trial *trial, struct sifting *sifting) {
    struct scheduler *scheduler = &answering->scheduler;
    struct suite *suite = answering->suite;
    const char *name = suite->test[trial->number].name;
    enum sifting_step step =
        sift(sifting, suite->task, &trial->input, trial->judgement.verdict == ACCEPTED);
    if (step == OFFER_CASE)
        return trial_begin(trial, &scheduler->rules, GOAL_RUN, scheduler->fault);
    if (step == NOTHING_TO_KEEP || suite_has_input(suite, &trial->input)) return true;
    struct test *good_cases = suite_add(suite, &trial->input, scheduler->fault);
    if (good_cases) good_cases->name = name;
    return good_cases;
}

static bool record_refusal(struct answering *answering, struct trial *trial,
                           struct sifting *sifting) {
    struct test *test = &answering->suite->test[trial->number];
    if (test->file) {
        (void)FAULT(answering->scheduler.fault, BLAME_PROBLEM,
                    "%.200s refuses this input, as one that breaks a promise (status 77)",
                    name_of_program(answering));
        return fault_in(answering->scheduler.fault, test->file);
    }
    test->is_refused = true;
    return answering->only_verifies || sift_test(answering, trial, sifting);
}

static bool finish(struct scheduler *scheduler, struct trial *trial) {
    struct answering *answering = (struct answering *)scheduler;
    struct sifting *sifting = &answering->sifting[scheduler_place_of(scheduler, trial)];
    struct test *test = &answering->suite->test[trial->number];
    enum verdict verdict = trial->judgement.verdict;
    if (is_sifting(sifting)) return sift_test(answering, trial, sifting);
    scheduler->progress.done++;
    if (answering->program && is_refusal(&trial->outcome))
        return record_refusal(answering, trial, sifting);
    if (verdict == WRONG_ANSWER) return dispute(answering, test, trial->judgement.detail);
    if (is_failure(verdict)) return record_failed_run(answering, trial);
    if (test->has_answer) return true;
    answering->finished_runs++;
    if (count_tokens(&trial->output) == 0) answering->silent_runs++;
    note_silence(&answering->silence, &trial->outcome);
    buffer_swap(&test->answer, &trial->output);
    test->has_answer = true;
    test->reference_seconds = trial->outcome.cpu_seconds;
    return true;
}

/* One empty answer among others is an answer, and so is any that a checker needs no more of. */
static bool require_some_output(const struct answering *answering) {
    if (answering->silent_runs < answering->suite->count) return true;
    if (answering->finished_runs == 0 || answering->scheduler.rules.has[ROLE_CHECKER]) return true;
    return blame_silent_reference(answering->scheduler.fault, answering->silence.detail);
}

static void warn_of_strays(struct jury *jury, const struct suite *suite) {
    struct workspace *workspace = workspace_of(jury);
    for (size_t i = 0; i < suite->strays.count; i++)
        workspace_warn(workspace,
                       string_format(&workspace->arena, "%s has no input, so it is no test",
                                     suite->strays.item[i]));
}

static bool run_scheduler(struct jury *jury, struct answering *answering) {
    struct scheduler *scheduler = &answering->scheduler;
    answering->sifting = calloc((size_t)scheduler->places, sizeof *answering->sifting);
    if (!answering->sifting) return FAULT_NO_MEMORY(jury->fault);
    bool ran = runner_run(&jury->runner, scheduler, answering->program, START_FAILURE_IS_A_FAULT);
    for (int i = 0; i < scheduler->places; i++) sifting_close(&answering->sifting[i]);
    free(answering->sifting);
    return ran;
}

static bool run_answering(struct jury *jury, struct answering *answering) {
    struct scheduler *scheduler = &answering->scheduler;
    answering->workspace = workspace_of(jury);
    warn_of_strays(jury, answering->suite);
    if (!answering->program && jury->rules.has[ROLE_REFERENCE])
        answering->program = &jury->runner.helper[ROLE_REFERENCE];
    if (rules_are_interactive(&jury->rules) || (!answering->program && !jury->rules.solver))
        return true;
    *scheduler = (struct scheduler){
        .rules = jury->rules,
        .fault = jury->fault,
        .begin = begin,
        .finish = finish,
        .keeps_order = true,
        .progress = {"answering", 0, (int64_t)(answering->suite->count - answering->next)}};
    scheduler->rules.has[ROLE_REFERENCE] = false;
    bool answered =
        scheduler_open(scheduler, answering->program ? workspace_of(jury)->workers : 1) &&
        run_scheduler(jury, answering) && require_some_output(answering);
    if (scheduler->failed_trial >= 0)
        blame_test(&answering->suite->test[scheduler->failed_trial], jury->fault);
    scheduler_close(scheduler);
    return answered;
}

bool jury_answer(struct jury *jury, struct suite *suite, size_t first) {
    return run_answering(jury, &(struct answering){.suite = suite, .next = first});
}

bool jury_answer_what_it_can(struct jury *jury, struct suite *suite) {
    return run_answering(jury, &(struct answering){.suite = suite, .may_leave_unanswered = true});
}

bool jury_verify(struct jury *jury, struct suite *suite, const struct program *program) {
    return run_answering(
        jury, &(struct answering){.suite = suite, .program = program, .only_verifies = true});
}
