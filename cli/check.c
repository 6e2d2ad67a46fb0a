#include "tools/check.h"
#include "cli/running.h"
#include "tools/files.h"
#include "tools/suite.h"

static const struct option_row options[] = {ANSWER_OPTIONS, {0}};

static bool read_both(struct call *call, struct trial *given, const char **blamed,
                      struct fault *fault) {
    bool read = true;
    for (size_t i = 0; read && i < 2; i++) {
        struct input_file file;
        read = input_file_open(&file, call_argument(call, i), fault) &&
               (i == 1 ? output_read(&given->output, file.source, fault)
                       : (buffer_read(&given->input, file.source, LARGEST_FILE) ||
                          FAULT_CANNOT(fault, "read")) &&
                             task_tidy(&call->task, &given->input, fault));
        input_file_close(&file);
        *blamed = read ? NULL : file.name;
    }
    return read;
}

static enum exit_status run_check(struct call *call) {
    struct fault fault;
    struct check check = {.court.fault = &fault};
    call_task(call);
    if (string_is(call_argument(call, 0), "-") && string_is(call_argument(call, 1), "-"))
        call_refuse(call, "only one of INPUT and OUTPUT can be standard input");
    check.court.rules = call_rules(call, true);
    check.court.rules.limits.seconds *=
        10; /* no program is timed here, so a reference may take its time */
    struct workshop workshop;
    struct cast cast = {0};
    const char *blamed = NULL;
    bool checked = workshop_open(&workshop, 1, check.court.rules.limits, &fault) &&
                   read_both(call, &check.given, &blamed, &fault) &&
                   call_cast(call, &cast, &workshop, &check.court.rules, &fault) &&
                   check_open(&check) && drive(&check.court, &cast);
    workshop_clear(&workshop);
    workshop_close(&workshop);
    check_close(&check);
    if (!checked) return report_fault(call, blamed, &fault);
    struct writer *out = standard_output();
    check_write(&check, out);
    if (report_output(out) != STATUS_SUCCESS) return STATUS_TROUBLE;
    return check.judgement.verdict == ACCEPTED ? STATUS_SUCCESS : STATUS_AT_FAULT;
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
