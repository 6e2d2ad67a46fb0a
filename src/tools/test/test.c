/* Builds one program, grades it, and looks into its crashes. */
#include "tools/test/test.h"

#include "run/build.h"
#include "run/sanitize.h"

/* A folder's own programs may be slow, so they run only if an answer is missing. */
static struct stored_file choose_reference(const struct grading *grading,
                                           struct test_options options) {
    const struct task *task = grading->jury->task;
    if (options.names_reference) return task->part[PART_REFERENCE];
    if (!suite_lacks_answers(grading->suite)) return (struct stored_file){0};
    return reference_for_tests(task, options.words[0]);
}

static bool build_program(struct grading *grading, struct test_options options) {
    struct jury *jury = grading->jury;
    if (!grading_make_room(grading, 1)) return false;
    struct program *program = &grading->program[grading->programs++];
    if (!jury_plan(jury, program, options.words)) return false;
    if (options.sanitizes && !can_sanitize(program))
        return FAULT(jury->fault, BLAME_CALL, "--sanitize needs a source in C or C++");
    if (options.sanitizes) add_sanitizers(workspace_of(jury), program);
    const struct stored_file helper[ROLES] = {[ROLE_REFERENCE] =
                                                  choose_reference(grading, options)};
    if (!build_begin(workspace_of(jury), program, jury->fault) || !jury_build_helpers(jury, helper))
        return false;
    return program->state != CANNOT_BUILD_HERE ||
           FAULT(jury->fault, BLAME_CALL, "%s", program->message);
}

static bool diagnose_crashes(struct grading *grading, const char *const *words, bool is_sanitized) {
    struct jury *jury = grading->jury;
    struct program *twin = NULL;
    for (size_t test = 0; can_sanitize(grading->program) && test < grading->suite->count; test++) {
        struct result *result = grading_result(grading, 0, test);
        if (result->verdict != RUNTIME_ERROR || !result->evidence) continue;
        struct evidence *evidence = result->evidence;
        if (is_sanitized) {
            diagnose(&evidence->trial.outcome.errors, grading->program->path, &evidence->diagnosis);
            evidence->diagnosis.ran = *evidence->diagnosis.fault;
            continue;
        }
        if (!twin) {
            twin = FFWD_TAKE(&workspace_of(jury)->arena, struct program, 1);
            if (!twin) return FAULT_NO_MEMORY(jury->fault);
            if (!sanitize_begin(&jury->runner, twin, words, jury->fault)) return false;
        }
        if (!sanitize(&jury->runner, twin, &jury->rules, &evidence->trial, &evidence->diagnosis,
                      jury->fault))
            return false;
    }
    return true;
}

static bool find_answers(struct grading *grading, struct test_options options) {
    if (options.names_reference) return jury_answer(grading->jury, grading->suite, 0);
    return jury_answer_what_it_can(grading->jury, grading->suite);
}

bool test_run(struct grading *grading, struct test_options options) {
    grading->keeps_evidence = true;
    return build_program(grading, options) && find_answers(grading, options) &&
           grading_run(grading) && diagnose_crashes(grading, options.words, options.sanitizes);
}
