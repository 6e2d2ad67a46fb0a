/* The command `ffwd test`. */
#include "tools/test/test.h"
#include "cli/running.h"
#include "cli/watch.h"

static const struct option_row options[] = {
    {"watch", NULL, "After each save, test and then stress-test", false},
    {"sanitize", NULL, "Look for overflows and bad accesses in C or C++", false},
    ANSWER_OPTIONS,
    LIMIT_OPTIONS,
    FRESH_OPTION,
    UNCONFINED_OPTION,
    {"format", "text|json", "(default: text)", false},
    {0},
};

static void write_help(const struct call *call, struct writer *out) {
    (void)call;
    writer_wrap(out,
                "A source file first also names its folder as PROBLEM. The tests are those in "
                "samples/ and tests/, and any that oj, cf-tool or cph have left. This is not a "
                "sandbox: the program runs with all your rights.");
    writer_string(out, "\n");
}

static bool load_tests(struct call *call, struct suite *suite, struct fault *fault) {
    if (!suite_add_all(suite, DEFAULT_SEED, fault)) return false;
    if (!suite_add_foreign(suite, call_argument(call, 0), &call->task.settings, fault))
        return false;
    call_override_limits(call);
    return suite->count > 0 ||
           task_lacks(suite->task, "tests", "samples/1.in and samples/1.ans", NULL, fault);
}

static enum exit_status run_test(struct call *call) {
    bool as_json = call_wants_json(call);
    if (call_option(call, "--watch")) return watch(call);
    struct fault fault;
    struct jury jury = {.task = call_task(call), .fault = &fault};
    struct suite suite = {.task = jury.task};
    struct grading grading = {.jury = &jury, .suite = &suite};
    bool tested = call_open_jury(call, &jury) && load_tests(call, &suite, &fault);
    jury_take_limits(&jury);
    struct test_options asked = {.words = call->arguments.item,
                                 .sanitizes = call_option(call, "--sanitize"),
                                 .names_reference = call_option(call, "--reference")};
    tested = tested && test_run(&grading, asked);
    dismiss_jury(&jury);
    struct writer *out = standard_output();
    if (tested && as_json) test_write_json(&grading, out);
    if (tested && !as_json) test_write_text(&grading, out);
    enum exit_status status = tested ? report_output(out) : report_fault(call, NULL, &fault);
    if (status == STATUS_SUCCESS) status = status_of_grading(&grading);
    grading_close(&grading);
    suite_close(&suite);
    close_jury(&jury);
    return status;
}

const struct command test_command = {
    .name = "test",
    .usage = "[PROBLEM] PROGRAM",
    .summary = "Run a program on a problem's samples and tests",
    .example = "mine.cpp --watch",
    .options = options,
    .subject = TAKES_LAYOUT_TOO,
    .runs_programs = true,
    .least_arguments = 1,
    .most_arguments = 1,
    .write_help = write_help,
    .run = run_test,
};
