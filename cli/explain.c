#include "cli/command.h"
#include "cli/input.h"
#include "cli/report.h"

#include <stdlib.h>

static const struct argp_option options[] = {
    {"format", OPTION_FORMAT, "FORMAT", 0, "text (the default), json or svg", 0},
    {"from", OPTION_FROM, "A", 0, "Where the window starts", 0},
    {"count", OPTION_COUNT, "N", 0, "How long the window is", 0},
    {0},
};

static void write_help(const struct call *call, struct writer *out) {
    (void)call;
    for (const struct problem *const *problem = problems; *problem; problem++)
        writer_format(out, "A window of %s counts %s.\n", (*problem)->name,
                      (*problem)->explainer->units);
    writer_string(out, "\n");
}

static enum exit_status run_explain(const struct call *call) {
    static const char *const formats[] = {
        [FORMAT_TEXT] = "text", [FORMAT_JSON] = "json", [FORMAT_SVG] = "svg", NULL};
    enum format format = (enum format)call_choice(call, OPTION_FORMAT, formats);
    struct window asked = {call_number(call, OPTION_FROM, 0, INT64_MAX, UNSPECIFIED),
                           call_number(call, OPTION_COUNT, 1, INT64_MAX, UNSPECIFIED)};
    const struct explainer *explainer = call->problem->explainer;
    const char *file = call->argument[0];

    struct fault fault;
    struct instance *instance = input_read(call->problem, file, SCOPE_QUESTIONS, &fault);
    struct view *view = instance ? explainer->look(instance, asked, format, &fault) : NULL;
    struct writer out;
    writer_open(&out, STREAM_OUTPUT);
    if (view) view_write(call->problem->name, explainer, view, format, &out);
    enum exit_status status = view ? report_output(&out) : report_fault(input_name(file), &fault);
    free(view);
    instance_free(instance);
    return status;
}

const struct command explain_command = {
    .name = "explain",
    .usage = "PROBLEM [FILE]",
    .summary = "Show a window of the process as text, JSON or SVG",
    .example = "input.txt --format svg > picture.svg",
    .options = options,
    .most_arguments = 1,
    .write_help = write_help,
    .run = run_explain,
};
