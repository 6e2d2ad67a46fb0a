#include "tools/judge/judge.h"
#include "cli/running.h"

static const struct option_row options[] = {
    {"tests", "FOLDER", "NAME.in with .ans or .out (default: the package's)", false},
    {"seed", "S", "Which package's tests (default: 1)", false},
    ANSWER_OPTIONS,
    LIMIT_OPTIONS,
    {"format", "FORMAT", "text (the default), json or csv", false},
    {0},
};

enum table_format { TABLE_TEXT, TABLE_JSON, TABLE_CSV };

static void write_help(const struct call *call, struct writer *out) {
    (void)call;
    writer_wrap(out, "Each run has an empty folder of its own, but this is no sandbox: a "
                     "submission runs with all your rights, and can read "
                     "or change any of your files. Judge only code that you trust, or use a "
                     "machine or an account that you can spare.");
    writer_string(out, "\n");
}

static bool grade(struct call *call, struct grading *grading, uint64_t seed, const char **blamed) {
    struct fault *fault = grading->court.fault;
    const char *folder = call_option(call, "--tests");
    bool has_tests = folder ? suite_load(&grading->suite, grading->task, folder, fault)
                            : suite_generate(&grading->suite, grading->task, seed, fault);
    *blamed = has_tests ? NULL : grading->suite.blamed;
    struct cast cast = {.is_grading = true};
    if (!has_tests || !call_cast(call, &cast, grading->workshop, &grading->court.rules, fault) ||
        !grading_enrol(grading, call->arguments.item, blamed, fault))
        return false;
    cast.programs = grading->program;
    return grading_open(grading) && drive(&grading->court, &cast);
}

static enum exit_status write_table(const struct grading *grading, enum table_format format) {
    struct writer *out = standard_output();
    (format == TABLE_TEXT   ? grading_write_text
     : format == TABLE_JSON ? grading_write_json
                            : grading_write_csv)(grading, out);
    for (size_t i = 0; format == TABLE_CSV && i < grading->skips; i++)
        report_line("skipped: %s: %s", grading->skipped[i].path, grading->skipped[i].reason);
    if (report_output(out) != STATUS_SUCCESS || grading->lacks_a_tool) return STATUS_TROUBLE;
    for (size_t i = 0; i < grading->programs; i++)
        if (grading_standing(grading, i).verdict != ACCEPTED) return STATUS_AT_FAULT;
    return STATUS_SUCCESS;
}

static enum exit_status run_judge(struct call *call) {
    enum table_format format = (enum table_format)call_choice(
        call, "--format", (const char *const[]){"text", "json", "csv", NULL});
    struct fault fault;
    struct workshop workshop;
    struct grading grading = {
        .task = call_task(call), .workshop = &workshop, .court.fault = &fault};
    if (!call->problem && !call_option(call, "--tests"))
        call_refuse(
            call, "only a built-in problem has tests of its own, so this one needs --tests FOLDER");
    grading.court.rules = call_rules(call, false);
    uint64_t seed = call_seed(call);
    const char *blamed = NULL;
    bool graded = workshop_open(&workshop, call_jobs(call), grading.court.rules.limits, &fault) &&
                  grade(call, &grading, seed, &blamed);
    workshop_clear(&workshop);
    enum exit_status status =
        graded ? write_table(&grading, format) : report_fault(call, blamed, &fault);
    grading_close(&grading);
    workshop_close(&workshop);
    return status;
}

const struct command judge_command = {
    .name = "judge",
    .usage = "PROBLEM PROGRAM|FOLDER...",
    .summary = "Score submissions on a problem's tests",
    .example = "submissions --format csv > scores.csv",
    .options = options,
    .subject = TAKES_ANY_TOO,
    .least_arguments = 1,
    .most_arguments = SIZE_MAX,
    .write_help = write_help,
    .run = run_judge,
};
