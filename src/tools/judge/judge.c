/* Runs each submission on each test, and works out what the results come to. */
#include "tools/judge/judge.h"

#include <stdlib.h>

enum { MOST_FAILURES_KEPT = 3 };

/* Its first failure among the first tests, or else its first output that has no verdict. Within a
 * subtask, unless that is NULL. */
static const struct result *first_failure(const struct grading *grading, size_t program,
                                          const struct subtask *subtask, size_t tests) {
    const struct result *undecided = NULL;
    for (size_t test = 0; test < tests; test++) {
        const struct result *result = grading_result(grading, program, test);
        if (subtask && !grading->suite->test[test].in_subtask[subtask->number]) continue;
        if (is_failure(result->verdict)) return result;
        if (result->verdict == NO_VERDICT && !undecided) undecided = result;
    }
    return undecided;
}

static bool can_still_matter(const struct grading *grading, size_t program, size_t test) {
    if (!first_failure(grading, program, NULL, test)) return true;
    for (const struct subtask *subtask = grading->jury->task->layout.subtasks; subtask;
         subtask = subtask->next) {
        if (!grading->suite->test[test].in_subtask[subtask->number]) continue;
        if (!first_failure(grading, program, subtask, test)) return true;
    }
    return false;
}

static bool can_compare(const struct grading *grading, const struct test *test) {
    return test->has_answer || !grading->keeps_evidence ||
           rules_are_interactive(&grading->jury->rules);
}

static bool begin_run(struct grading *grading, struct trial *trial) {
    const struct test *test = &grading->suite->test[trial->number];
    struct scheduler *scheduler = &grading->scheduler;
    trial->limits = grading->program[trial->program].limits;
    if (grading->submission[trial->program].hangs) trial->rerun = NO_RERUN;
    trial->has_answer = test->has_answer;
    if (grading->keeps_evidence && grading->failures_kept < MOST_FAILURES_KEPT)
        trial->recording = RECORDS_A_FAILURE;
    if (test->flags.count > 0) trial->flags = test->flags;
    if (!buffer_copy(&trial->input, &test->input) || !buffer_copy(&trial->answer, &test->answer))
        return FAULT_NO_MEMORY(scheduler->fault);
    return trial_begin(trial, &scheduler->rules,
                       can_compare(grading, test) ? GOAL_COMPARE : GOAL_RUN, scheduler->fault);
}

static bool keep_evidence(struct grading *grading, struct result *result, struct trial *trial) {
    bool has_failed = result->verdict != ACCEPTED;
    if (!grading->keeps_evidence || (!has_failed && result->was_compared)) return true;
    if (has_failed && grading->failures_kept++ >= MOST_FAILURES_KEPT) return true;
    result->evidence = FFWD_TAKE(&grading->suite->arena, struct evidence, 1);
    if (!result->evidence) return false;
    trial_keep(&result->evidence->trial, trial);
    return true;
}

static bool count_compared(struct grading *grading, const struct test *test) {
    if (!can_compare(grading, test)) return true;
    grading->compared_size = FFWD_MAX(grading->compared_size, test->size);
    return set_add(&grading->compared, fingerprint_of(&test->input), 0) != SET_NO_MEMORY;
}

/* The submissions take each test in turn, so that one that hangs holds few workers at a time. */
static enum beginning begin(struct scheduler *scheduler, struct trial *trial, bool is_idle) {
    struct grading *grading = (struct grading *)scheduler;
    (void)is_idle;
    while (grading->started < grading->programs * grading->suite->count) {
        size_t test = grading->started / grading->programs;
        trial->number = (int64_t)test;
        trial->program = grading->started++ % grading->programs;
        bool is_needed = grading->program[trial->program].state == BUILT;
        if (grading_result(grading, trial->program, test)->was_run) is_needed = false;
        if (is_needed && grading->is_lazy)
            is_needed = can_still_matter(grading, trial->program, test);
        if (is_needed) return begun_if(begin_run(grading, trial));
        scheduler->progress.done++;
    }
    return NOTHING_NOW;
}

static bool finish(struct scheduler *scheduler, struct trial *trial) {
    struct grading *grading = (struct grading *)scheduler;
    struct ffwd_arena *arena = &grading->suite->arena;
    const struct judgement *judgement = &trial->judgement;
    if (trial->rerun == WAS_RERUN && judgement->verdict == TIME_LIMIT)
        grading->submission[trial->program].hangs = true;
    struct result *result = grading_result(grading, trial->program, (size_t)trial->number);
    *result = (struct result){.was_run = true,
                              .was_compared =
                                  can_compare(grading, &grading->suite->test[trial->number]) &&
                                  judgement->verdict != NO_VERDICT,
                              .verdict = judgement->verdict,
                              .seconds = trial->outcome.cpu_seconds,
                              .peak_memory = trial->outcome.peak_memory,
                              .has_points = judgement->has_points,
                              .points = judgement->points,
                              .detail = string_format(arena, "%s", judgement->detail)};
    scheduler->progress.done++;
    return (keep_evidence(grading, result, trial) && !arena->failed) ||
           FAULT_NO_MEMORY(scheduler->fault);
}

/* A checker may need no answer. Without one, tests whose answers are all empty prove nothing. */
static bool require_answers(const struct grading *grading) {
    const struct suite *suite = grading->suite;
    struct fault *fault = grading->jury->fault;
    if (rules_have_judge(&grading->jury->rules)) return true;
    bool has_any_output = false;
    for (const struct test *test = suite->test; test < suite->test + suite->count; test++) {
        if (!can_compare(grading, test)) return true;
        if (!test->has_answer)
            return FAULT(fault, BLAME_CALL,
                         "test %.200s has no .ans or .out; add one, or give --reference",
                         test->name);
        struct tokens answer = tokens_of(&test->answer);
        if (next_token(&answer)) has_any_output = true;
    }
    if (has_any_output || suite->count == 1 || grading->jury->rules.solver) return true;
    return FAULT(fault, BLAME_CALL, "every test's answer is empty, so nothing would be compared");
}

bool grading_run(struct grading *grading) {
    struct jury *jury = grading->jury;
    struct scheduler *scheduler = &grading->scheduler;
    size_t runs = grading->programs * grading->suite->count;
    if (!require_answers(grading)) return false;
    for (size_t i = grading->started / FFWD_MAX(grading->programs, 1); i < grading->suite->count;
         i++)
        if (!count_compared(grading, &grading->suite->test[i])) return FAULT_NO_MEMORY(jury->fault);
    struct result *grown = realloc(grading->result, (runs + 1) * sizeof *grown);
    if (!grown) return FAULT_NO_MEMORY(jury->fault);
    grading->result = grown;
    for (; grading->results < runs; grading->results++)
        grown[grading->results] = (struct result){.detail = ""};
    *scheduler =
        (struct scheduler){.rules = jury->rules,
                           .fault = jury->fault,
                           .begin = begin,
                           .finish = finish,
                           .keeps_order = grading->keeps_evidence,
                           .progress = {"judging", (int64_t)grading->started, (int64_t)runs}};
    bool graded = scheduler_open(scheduler, workspace_of(jury)->workers) &&
                  runner_run(&jury->runner, scheduler, grading->program, START_FAILURE_IS_A_CRASH);
    if (scheduler->failed_trial >= 0)
        blame_test(&grading->suite->test[scheduler->failed_trial], jury->fault);
    scheduler_close(scheduler);
    return graded;
}

void grading_remove_test(struct grading *grading, size_t test) {
    size_t next = (test + 1) * grading->programs;
    memmove(grading_result(grading, 0, test), grading->result + next,
            (grading->results - next) * sizeof *grading->result);
    grading->results -= grading->programs;
    grading->started = 0;
    grading->compared_size = 0;
    set_clear(&grading->compared);
    suite_remove(grading->suite, test);
}

void grading_close(struct grading *grading) {
    for (size_t i = 0; i < grading->results; i++)
        if (grading->result[i].evidence) trial_free(&grading->result[i].evidence->trial);
    set_clear(&grading->compared);
    free(grading->result);
    grading->results = 0;
    grading->result = NULL;
}

enum verdict grading_verdict_in(const struct grading *grading, size_t program,
                                const struct subtask *subtask) {
    if (grading->program[program].state != BUILT) return COMPILE_ERROR;
    const struct result *failure = first_failure(grading, program, subtask, grading->suite->count);
    return failure ? failure->verdict : ACCEPTED;
}

/* A subtask with no test of its own is earned only with all the rest. */
bool grading_earns(const struct grading *grading, size_t program, const struct subtask *subtask) {
    bool has_tests = false;
    for (size_t test = 0; test < grading->suite->count; test++)
        has_tests |= grading->suite->test[test].in_subtask[subtask->number];
    return grading_verdict_in(grading, program, has_tests ? subtask : NULL) == ACCEPTED;
}

struct standing grading_standing_in(const struct grading *grading, size_t program,
                                    const struct subtask *subtask) {
    struct standing standing = {.verdict = grading_verdict_in(grading, program, subtask)};
    standing.has_score = standing.verdict != NO_VERDICT;
    if (grading_earns(grading, program, subtask))
        standing.score = task_points_of(grading->jury->task, subtask);
    return standing;
}

struct standing grading_standing(const struct grading *grading, size_t program) {
    struct standing standing = {.verdict = grading_verdict_in(grading, program, NULL),
                                .failed_test = ""};
    for (size_t test = grading->suite->count; test-- > 0;) {
        const struct result *result = grading_result(grading, program, test);
        standing.seconds = FFWD_MAX(standing.seconds, result->seconds);
        standing.peak_memory = FFWD_MAX(standing.peak_memory, result->peak_memory);
        if (result->verdict != ACCEPTED && result->verdict == standing.verdict)
            standing.failed_test = grading->suite->test[test].name;
    }
    standing.has_score = standing.verdict != NO_VERDICT;
    for (const struct subtask *subtask = grading->jury->task->layout.subtasks; subtask;
         subtask = subtask->next) {
        struct standing part = grading_standing_in(grading, program, subtask);
        standing.score += part.score;
        standing.has_score &= part.has_score;
    }
    if (standing.verdict == ACCEPTED) standing.score = task_total_points(grading->jury->task);
    return standing;
}

bool grading_was_denied(const struct grading *grading, size_t program) {
    const char *message = grading->program[program].message;
    bool was_denied = message && strstr(message, DENIAL_REMARK);
    for (size_t test = 0; test < grading->suite->count; test++)
        if (strstr(grading_result(grading, program, test)->detail, DENIAL_REMARK))
            was_denied = true;
    return was_denied;
}

/* A package asks something of every test, and not only of the first that fails. */
static const char *broken_rule(const struct grading *grading, size_t program,
                               const struct solution *declared) {
    unsigned seen = 0;
    for (size_t test = 0; test < grading->suite->count; test++) {
        enum verdict verdict = grading_result(grading, program, test)->verdict;
        seen |= 1U << verdict;
        if (!(declared->permitted & 1U << verdict))
            return string_format(&grading->suite->arena,
                                 "it gets %s on %s, which its package does not permit",
                                 verdict_name(verdict), grading->suite->test[test].name);
    }
    for (size_t i = 0; i < declared->requirements; i++)
        if (!(seen & declared->required[i]))
            return "no test gives it the verdict that its package requires";
    return NULL;
}

const char *grading_surprise(const struct grading *grading, size_t program) {
    const struct solution *declared = grading->submission[program].declared;
    struct ffwd_arena *arena = &grading->suite->arena;
    if (!declared) return NULL;
    enum verdict verdict = grading_verdict_in(grading, program, NULL);
    if (verdict == NO_VERDICT) return NULL;
    if (declared->has_rules)
        return verdict == COMPILE_ERROR ? "it does not compile"
                                        : broken_rule(grading, program, declared);
    if (!solution_expects(declared, verdict))
        return string_format(arena, "it declares %s, and gets %s",
                             declared->fails_in_any_way ? "a failure"
                                                        : verdict_name(declared->verdict),
                             verdict_name(verdict));
    for (const struct subtask *subtask = grading->jury->task->layout.subtasks;
         subtask && declared->earns; subtask = subtask->next) {
        bool earns = grading_earns(grading, program, subtask);
        if (earns == declared->earns[subtask->number]) continue;
        return string_format(arena,
                             earns ? "it earns %s, which it does not declare"
                                   : "it does not earn %s, which it declares",
                             subtask->name);
    }
    return NULL;
}

bool grading_lacks_checker(const struct grading *grading) {
    for (size_t program = 0; program < grading->programs; program++)
        if (grading_verdict_in(grading, program, NULL) == NO_VERDICT) return true;
    return false;
}

bool grading_is_as_expected(const struct grading *grading) {
    for (size_t program = 0; program < grading->programs; program++) {
        if (grading_surprise(grading, program)) return false;
        if (grading->submission[program].declared) continue;
        if (grading_verdict_in(grading, program, NULL) != ACCEPTED) return false;
    }
    return true;
}
