/* The command `ffwd check`. */
#include "tools/check.h"
#include "cli/running.h"

/* No program is timed here, so a reference may take its time. */
enum { PATIENCE = 10 };

static const struct option_row options[] = {ANSWER_OPTIONS, UNCONFINED_OPTION, {0}};

static bool read_both(const struct call *call, struct check *check, struct fault *fault) {
    const char *input = call_argument(call, 0);
    const char *output = call_argument(call, 1);
    if (!input_file_read(input, &check->input, fault)) return false;
    if (!task_tidy(&call->task, &check->input, fault))
        return fault_in(fault, input_file_name(input));
    if (!input_file_read(output, &check->output, fault)) return false;
    return require_utf8(&check->output, fault) || fault_in(fault, input_file_name(output));
}

static bool judge_output_with(struct jury *jury, struct check *check) {
    const struct stored_file helper[ROLES] = {[ROLE_REFERENCE] =
                                                  reference_for_tests(jury->task, NULL)};
    if (!jury_build_helpers(jury, helper)) return false;
    check->scheduler.rules = jury->rules;
    check->scheduler.rules.reference_limits.seconds *= (double)PATIENCE;
    return check_open(check) &&
           runner_run(&jury->runner, &check->scheduler, NULL, START_FAILURE_IS_A_FAULT);
}

static enum exit_status run_check(struct call *call) {
    struct fault fault;
    struct check check = {.scheduler.fault = &fault};
    struct jury jury = {.task = call_task(call), .fault = &fault};
    if (string_is(call_argument(call, 0), "-") && string_is(call_argument(call, 1), "-"))
        call_refuse(call, "only one of INPUT and OUTPUT can be standard input");
    if (task_is_interactive(jury.task))
        call_refuse(call, "an interactive problem has no output to check; use 'ffwd test'");
    call_require_answers(call, reference_for_tests(jury.task, NULL));
    bool checked = call_open_jury(call, &jury) && read_both(call, &check, &fault) &&
                   judge_output_with(&jury, &check);
    dismiss_jury(&jury);
    workspace_close(workspace_of(&jury));
    check_close(&check);
    if (!checked) return report_fault(call, NULL, &fault);
    struct writer *out = standard_output();
    check_write(&check, out);
    if (check.judgement.verdict == NO_VERDICT) advise_checker(out, users_shell(), jury.task);
    if (report_output(out) != STATUS_SUCCESS) return STATUS_TROUBLE;
    return status_of(check.judgement.verdict);
}

const struct command check_command = {
    .name = "check",
    .usage = "PROBLEM INPUT OUTPUT",
    .summary = "Say whether an output is right, or where it first differs",
    .example = "input.txt output.txt",
    .options = options,
    .subject = TAKES_ANY_TOO,
    .least_arguments = 2,
    .most_arguments = 2,
    .run = run_check,
};
