/* The command `ffwd explain`. */
#include "cli/report.h"
#include "tools/ask.h"

static const struct option_row options[] = {
    {"view", "process|method", "(default: process)", false},
    {"format", "text|json|svg", "(default: text)", false},
    {"from", "A", "Where the window starts", false},
    {"count", "N", "How long the window is", false},
    {0},
};

static void write_help(const struct call *call, struct writer *out) {
    (void)call;
    for (const struct problem *const *problem = problems; *problem; problem++)
        writer_format(out, "A window of %s counts %s, and of its method %s.\n", (*problem)->name,
                      (*problem)->functions.explainer[VIEW_PROCESS]->units,
                      (*problem)->functions.explainer[VIEW_METHOD]->units);
    writer_string(out, "\n");
}

static enum exit_status run_explain(struct call *call) {
    struct picture picture = {.format = (enum format)call_choice(call, "--format")};
    picture.kind = (enum view_kind)call_choice(call, "--view");
    picture.window.from = call_number(call, "--from", 0, INT64_MAX, UNSPECIFIED);
    picture.window.count = call_number(call, "--count", 1, INT64_MAX, UNSPECIFIED);
    struct writer *out = standard_output();
    struct input_file input;
    struct fault fault;
    bool shown = input_file_open(&input, call_argument(call, 0), &fault) &&
                 explain(call->problem, input.source, &picture, out, &fault);
    input_file_close(&input);
    return shown ? report_output(out) : report_fault(call, input.name, &fault);
}

const struct command explain_command = {
    .name = "explain",
    .usage = "PROBLEM [FILE]",
    .summary = "Show the process or the method as text, JSON or SVG",
    .example = "input.txt --view method --format svg > picture.svg",
    .options = options,
    .most_arguments = 1,
    .write_help = write_help,
    .run = run_explain,
};
