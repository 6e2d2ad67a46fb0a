/* Builds one program, grades it, and looks into its crashes. */
#include "tools/test/test.h"

#include "run/build.h"
#include "run/sanitize.h"

static bool build_program(struct grading *grading, const char *const *words, bool sanitizes) {
    struct jury *jury = grading->jury;
    if (!grading_make_room(grading, 1)) return false;
    struct program *program = &grading->program[grading->programs++];
    if (!jury_plan(jury, program, words)) return false;
    if (sanitizes && !can_sanitize(program))
        return FAULT(jury->fault, BLAME_CALL, "--sanitize needs a source in C or C++");
    if (sanitizes) add_sanitizers(workspace_of(jury), program);
    const struct stored_file helper[ROLES] = {0};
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

bool test_run(struct grading *grading, const char *const *words, bool sanitizes) {
    grading->keeps_evidence = true;
    return build_program(grading, words, sanitizes) &&
           jury_answer(grading->jury, grading->suite, 0) && grading_run(grading) &&
           diagnose_crashes(grading, words, sanitizes);
}
