/* The command `ffwd prepare`. */
#include "tools/prepare/prepare.h"
#include "cli/running.h"

static const struct option_row options[] = {
    {"seed", "S", "Which tests (default: the folder's own secret one)", false},
    {"tests", "N", "Write at most so many (default: 60, within 64 MB)", false},
    {"seconds", "S", "To search for breaking tests (default: 60)", false},
    {"force", NULL, "Replace the tests that it wrote before", false},
    ANSWER_OPTIONS,
    LIMIT_OPTIONS,
    FRESH_OPTION,
    {0},
};

static void write_help(const struct call *call, struct writer *out) {
    (void)call;
    writer_wrap(out, "The folder needs input.layout and a reference, such as reference.cpp. Each "
                     "program in solutions/ is run, and a wrong one that passes is stress-tested "
                     "for a test that it fails.");
    writer_string(out, "\nExample:\n  ffwd prepare longest-path\n");
}

static void show_step(const char *step) {
    report_line("%s", step);
}

static enum exit_status write_result(const struct preparation *preparation) {
    struct writer *out = standard_output();
    preparation_write(preparation, out);
    if (report_output(out) != STATUS_SUCCESS) return STATUS_TROUBLE;
    return status_of_grading(&preparation->grading);
}

static enum exit_status run_prepare(struct call *call) {
    struct fault fault;
    struct jury jury = {.task = call_task(call), .fault = &fault};
    struct preparation preparation = {
        .jury = &jury,
        .seed = call_seed(call),
        .has_seed = call_option(call, "--seed"),
        .most_tests = (size_t)call_number(call, "--tests", 1, INT32_MAX, 0),
        .seconds = call_real(call, "--seconds", 0, 1e9, USUAL_HUNTING_SECONDS),
        .force = call_option(call, "--force"),
        .show_step = show_step};
    if (!call->problem && !task_is_on_disk(jury.task))
        call_refuse(call, "%s is a zip or a package, and only a problem folder can be prepared",
                    call->subject);
    if (call->problem)
        call_refuse(call, "%s is built in, and has its tests; ./%s would name a folder",
                    call->subject, call->subject);
    bool prepared = call_open_jury(call, &jury) && prepare(&preparation);
    dismiss_jury(&jury);
    enum exit_status status =
        prepared ? write_result(&preparation) : report_fault(call, NULL, &fault);
    preparation_close(&preparation);
    close_jury(&jury);
    return status;
}

const struct command prepare_command = {
    .name = "prepare",
    .usage = "FOLDER",
    .summary = "Write a problem's tests, and try its solutions on them",
    .options = options,
    .subject = TAKES_FOLDER_TOO,
    .write_help = write_help,
    .run = run_prepare,
};
