#include "tools/judge/judge.h"

#include "os/files.h"
#include "tools/files.h"

#include <errno.h>

static bool find_files(struct ffwd_arena *arena, const char *const *paths, struct strings *files,
                       const char **blamed, struct fault *fault) {
    for (; *paths; paths++) {
        enum os_kind kind = os_kind_of(*blamed = *paths, true);
        if (kind == OS_MISSING) return FAULT_CANNOT(fault, "open");
        if (kind != OS_FOLDER)
            strings_add(arena, files, *paths);
        else if (!list_files(*paths, arena, files, fault))
            return false;
    }
    *blamed = NULL;
    return true;
}

/* A compiler that this machine lacks is not the submission's fault, so that one gets no score. */
bool grading_enrol(struct grading *grading, const char *const *paths, const char **blamed,
                   struct fault *fault) {
    struct ffwd_arena *arena = &grading->workshop->arena;
    struct strings files = {0};
    if (!find_files(arena, paths, &files, blamed, fault)) return false;
    grading->program = FFWD_TAKE(arena, struct program, files.count);
    grading->skipped = FFWD_TAKE(arena, struct skipped, files.count);
    if (!grading->program || !grading->skipped) return FAULT_NO_MEMORY(fault);
    size_t planned = 0;
    for (size_t i = 0; i < files.count; i++) {
        const char *path = files.item[i];
        const char *words[] = {
            path == os_base_name(path) ? string_format(arena, "./%s", path) : path, NULL};
        if (!is_program(path))
            grading->skipped[grading->skips++] = (struct skipped){path, "not a program"};
        else if (!program_plan(grading->workshop, &grading->program[planned], words, false, fault))
            grading->skipped[grading->skips++] =
                (struct skipped){path, string_format(arena, "%s", fault->message)};
        else
            grading->program[planned++].path = path;
    }
    if (!programs_build(grading->workshop, grading->program, planned, fault)) return false;
    for (const struct program *program = grading->program; program < grading->program + planned;
         program++) {
        if (program->state == TOOL_IS_MISSING)
            grading->skipped[grading->skips++] = (struct skipped){program->path, program->message};
        else
            grading->program[grading->programs++] = *program;
    }
    grading->lacks_a_tool = grading->programs < planned;
    return planned > 0 ||
           FAULT(fault, BLAME_CALL, "there is no source file or executable to judge");
}

static bool copy_test(struct grading *grading, struct trial *trial, const struct test *test) {
    trial->input.length = trial->answer.length = 0;
    trial->has_answer = test->has_answer;
    trial->needs_answer = true;
    bool copied = buffer_append(&trial->input, test->input.bytes, test->input.length) &&
                  buffer_append(&trial->answer, test->answer.bytes, test->answer.length);
    return copied ? trial_begin(&grading->court, trial, true)
                  : FAULT_NO_MEMORY(grading->court.fault);
}

/* The reference first answers each test that has no answer, once for all the submissions. Then
 * they take each test in turn, so that one that hangs holds few seats at a time. */
static enum filling fill(struct court *court, struct trial *trial, bool is_idle) {
    struct grading *grading = (struct grading *)court;
    const struct suite *suite = &grading->suite;
    while (court->rules.has[ROLE_REFERENCE] && grading->answered < suite->count) {
        trial->number = (int64_t)grading->answered++;
        if (suite->test[trial->number].has_answer) continue;
        bool begun = copy_test(grading, trial, &suite->test[trial->number]);
        trial->last_turn = ROLE_REFERENCE;
        return begun ? FILLED : FILLING_FAULT;
    }
    while ((grading->started > 0 || is_idle) &&
           grading->started < grading->programs * suite->count) {
        trial->number = (int64_t)(grading->started / grading->programs);
        trial->program = grading->started++ % grading->programs;
        court->progress.done += grading->program[trial->program].state != BUILT;
        if (grading->program[trial->program].state != BUILT) continue;
        trial->repeated = grading->hangs[trial->program];
        return copy_test(grading, trial, &suite->test[trial->number]) ? FILLED : FILLING_FAULT;
    }
    return NOTHING_NOW;
}

static bool conclude(struct court *court, struct trial *trial) {
    struct grading *grading = (struct grading *)court;
    struct test *test = &grading->suite.test[trial->number];
    if (trial->last_turn == ROLE_REFERENCE)
        return (test->has_answer =
                    buffer_append(&test->answer, trial->answer.bytes, trial->answer.length)) ||
               FAULT_NO_MEMORY(court->fault);
    const struct judgement *judgement = &trial->judgement;
    grading->hangs[trial->program] |= trial->repeated && judgement->verdict == TIME_LIMIT;
    grading_results(grading, trial->program)[trial->number] =
        (struct result){judgement->verdict, trial->outcome.cpu_seconds, trial->outcome.peak_memory,
                        string_format(&grading->suite.arena, "%s", judgement->detail)};
    court->progress.done++;
    return !grading->suite.arena.failed || FAULT_NO_MEMORY(court->fault);
}

bool grading_open(struct grading *grading) {
    struct court *court = &grading->court;
    struct suite *suite = &grading->suite;
    for (const struct test *test = suite->test; test < suite->test + suite->count; test++)
        if (!test->has_answer && !court->rules.has[ROLE_REFERENCE] &&
            !court->rules.has[ROLE_CHECKER])
            return FAULT(court->fault, BLAME_CALL,
                         "test %.200s has no .ans or .out; add one, or give --reference",
                         test->name);
    court->fill = fill;
    court->conclude = conclude;
    court->progress = (struct progress){"judging", 0, (int64_t)(grading->programs * suite->count)};
    grading->result = FFWD_TAKE(&suite->arena, struct result, grading->programs * suite->count);
    grading->hangs = FFWD_TAKE(&suite->arena, bool, grading->programs);
    return suite->arena.failed ? FAULT_NO_MEMORY(court->fault)
                               : court_open(court, grading->workshop->slots);
}

void grading_close(struct grading *grading) {
    court_close(&grading->court);
    suite_close(&grading->suite);
}

/* A subtask with no test of its own is earned only with all the rest. */
struct standing grading_standing(const struct grading *grading, size_t program) {
    struct standing standing = {.verdict = ACCEPTED, .failed_test = ""};
    if (grading->program[program].state != BUILT)
        return (struct standing){.verdict = COMPILE_ERROR, .failed_test = ""};
    const struct suite *suite = &grading->suite;
    const struct result *result = grading_results(grading, program);
    for (size_t test = suite->count; test-- > 0;) {
        standing.seconds = FFWD_MAX(standing.seconds, result[test].seconds);
        standing.peak_memory = FFWD_MAX(standing.peak_memory, result[test].peak_memory);
        if (result[test].verdict == ACCEPTED) continue;
        standing.verdict = result[test].verdict;
        standing.failed_test = suite->test[test].name;
    }
    size_t number = 0;
    for (const struct subtask *subtask = grading->task->layout.subtasks; subtask;
         subtask = subtask->next, number++) {
        size_t tests = 0;
        size_t passed = 0;
        for (size_t test = 0; test < suite->count; test++) {
            tests += suite->test[test].in_subtask[number];
            passed += suite->test[test].in_subtask[number] && result[test].verdict == ACCEPTED;
        }
        if (tests > 0 && passed == tests) standing.score += subtask->points;
    }
    if (standing.verdict == ACCEPTED) standing.score = 100;
    return standing;
}
