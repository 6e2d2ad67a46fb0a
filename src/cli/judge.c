/* The command `ffwd judge`. */
#include "tools/judge/judge.h"
#include "cli/running.h"
#include "run/confinement.h"

static const struct option_row options[] = {
    {"tests", "FOLDER", "NAME.in with .ans or .out (default: the problem's)", false},
    {"seed", "S", "Which tests of a built-in problem (default: 1)", false},
    ANSWER_OPTIONS,
    LIMIT_OPTIONS,
    FRESH_OPTION,
    UNCONFINED_OPTION,
    {"format", "text|json|csv", "(default: text)", false},
    {0},
};

/* In the order of the option. */
enum table_format { TABLE_TEXT, TABLE_JSON, TABLE_CSV };

static void write_help(const struct call *call, struct writer *out) {
    (void)call;
    writer_wrap(out, "With no PROGRAM it runs the problem's solutions/, each of which must get the "
                     "verdict that it declares. Each submission is confined: it can read only the "
                     "system and its own source, and write only in an empty folder of its own. "
                     "That needs Linux with Landlock.");
    writer_string(out, "\n");
}

static bool load_tests(const struct call *call, struct suite *suite, struct fault *fault) {
    const char *folder = call_option(call, "--tests");
    if (!folder) {
        if (!suite_add_all(suite, call_seed(call), fault)) return false;
        return suite->count > 0 ||
               task_lacks(suite->task, "tests", "tests/, as 'ffwd prepare' does", "--tests FOLDER",
                          fault);
    }
    if (!suite_add_folder(suite, (struct stored_file){&disk_store, folder}, fault)) return false;
    if (suite->count > 0) return true;
    (void)FAULT(fault, BLAME_SYSTEM,
                "it has no test: a test is NAME.in, with NAME.ans or NAME.out");
    return fault_in(fault, folder);
}

/* A solution or a brute force stands in for the reference only where an answer is missing. */
static bool answer_tests(struct jury *jury, struct suite *suite) {
    const struct task *task = jury->task;
    struct stored_file helper[ROLES] = {[ROLE_REFERENCE] = task->part[PART_REFERENCE]};
    if (suite_lacks_answers(suite)) helper[ROLE_REFERENCE] = reference_for_tests(task, NULL);
    return jury_build_helpers(jury, helper) && jury_answer(jury, suite, 0);
}

/* Each answer is named too, since it may be a link to somewhere else. */
static bool keep_secrets(const struct call *call, struct jury *jury, const struct suite *suite) {
    struct workspace *workspace = workspace_of(jury);
    if (call_option(call, "--tests"))
        workspace_keep_secret(workspace, call_option(call, "--tests"));
    for (size_t i = 0; i < call->arguments.count; i++)
        workspace_keep_secret(workspace, call->arguments.item[i]);
    for (size_t i = 0; i < suite->count; i++)
        if (suite->test[i].answer_file)
            workspace_keep_secret(workspace, suite->test[i].answer_file);
    return !workspace->arena.failed || FAULT_NO_MEMORY(jury->fault);
}

static bool enrol(const struct call *call, struct grading *grading) {
    if (call->arguments.count > 0) return grading_enrol_paths(grading, call->arguments.item);
    return grading_enrol_solutions(grading, NULL);
}

static enum exit_status write_table(const struct grading *grading, enum table_format format) {
    struct writer *out = standard_output();
    switch (format) {
    case TABLE_TEXT: grading_write_text(grading, out); break;
    case TABLE_JSON: writer_json(out, grading_describe(grading)); break;
    case TABLE_CSV: grading_write_csv(grading, out); break;
    }
    for (size_t i = 0; format == TABLE_CSV && i < grading->skips; i++)
        report_line("skipped: %s: %s", grading->skipped[i].path, grading->skipped[i].reason);
    for (size_t i = 0; format == TABLE_CSV && i < grading->programs; i++)
        if (grading_was_denied(grading, i))
            report_line("denied: %s: " DENIAL_REMARK, grading->program[i].path);
    if (format == TABLE_CSV && grading_lacks_checker(grading))
        report_line(SEVERAL_ANSWERS "%s", way_to_add(&grading->suite->arena, users_shell(),
                                                     grading->suite->task, PART_CHECKER));
    return report_output(out) == STATUS_SUCCESS ? status_of_grading(grading) : STATUS_TROUBLE;
}

/* A built-in problem's own solutions are ours. */
static void require_confinement(const struct call *call) {
    const char *obstacle = os_confinement_obstacle();
    bool runs_only_ours = call->problem && call->arguments.count == 0;
    if (!obstacle || runs_only_ours || call_option(call, "--unconfined")) return;
    call_refuse(call, CANNOT_CONFINE, obstacle);
}

static enum exit_status run_judge(struct call *call) {
    enum table_format format = (enum table_format)call_choice(call, "--format");
    struct fault fault;
    struct jury jury = {.task = call_task(call), .fault = &fault, .confines_solutions = true};
    struct suite suite = {.task = jury.task};
    struct grading grading = {.jury = &jury, .suite = &suite};
    if (call->arguments.count == 0 && jury.task->solutions == 0) {
        task_lacks(jury.task, "solutions", "solutions/", "a PROGRAM to judge", &fault);
        call_refuse(call, "%s", fault.message);
    }
    require_confinement(call);
    bool graded = call_open_jury(call, &jury) && load_tests(call, &suite, &fault) &&
                  keep_secrets(call, &jury, &suite) && answer_tests(&jury, &suite) &&
                  enrol(call, &grading) && grading_run(&grading);
    dismiss_jury(&jury);
    enum exit_status status =
        graded ? write_table(&grading, format) : report_fault(call, NULL, &fault);
    grading_close(&grading);
    suite_close(&suite);
    close_jury(&jury);
    return status;
}

const struct command judge_command = {
    .name = "judge",
    .usage = "PROBLEM [PROGRAM|FOLDER...]",
    .summary = "Score submissions on a problem's tests",
    .example = "submissions --format csv > scores.csv",
    .options = options,
    .subject = TAKES_ANY_TOO,
    .runs_programs = true,
    .most_arguments = SIZE_MAX,
    .write_help = write_help,
    .run = run_judge,
};
