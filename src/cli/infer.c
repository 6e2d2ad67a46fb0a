/* The commands `ffwd infer` and `ffwd new`. */
#include "cli/report.h"
#include "text/json.h"
#include "tools/new.h"

#include <errno.h>

static const struct option_row options[] = {{"format", "text|json", "(default: text)", false}, {0}};

static const struct option_row infer_options[] = {
    {"format", "text|json", "(default: text)", false},
    {"trace", NULL, "First show how each sentence was read", false},
    {0}};

static void write_help(const struct call *call, struct writer *out) {
    writer_wrap(out,
                "STATEMENT is a file with text, HTML, Markdown or LaTeX. Without it, "
                "paste the statement and press Ctrl-D. Whatever bears on the input and was not "
                "used, or was guessed, stays in the layout as a comment.");
    writer_format(out, "\nExample:\n  ffwd %s%s statement.txt\n", call->command->name,
                  call->command == &new_command ? " b" : "");
}

static bool read_statement(const char *path, struct inference *inference, struct fault *fault) {
    struct input_file file;
    struct buffer text = {0};
    bool is_read = input_file_open(&file, path, fault);
    if (is_read && !buffer_read(&text, file.source, STATEMENT_MOST_BYTES))
        is_read = errno == EFBIG ? refuse_long_statement(fault) : FAULT_CANNOT(fault, "read");
    input_file_close(&file);
    is_read = is_read && infer(inference, &text, NULL, fault);
    buffer_free(&text);
    return is_read || fault_in(fault, input_file_name(path));
}

static void write_json(const struct inference *inference, const struct strings *files,
                       const struct strings *trace, struct writer *out) {
    json_t *report = json_object();
    json_put(&report, "layout",
             json_text(inference->layout.length ? inference->layout.bytes : "",
                       inference->layout.length));
    json_put(&report, "warnings", json_names(&inference->warnings));
    json_put(&report, "obstacle",
             inference->obstacle ? json_name(inference->obstacle) : json_null());
    json_put(&report, "needs_checker", json_boolean(inference->document.needs_checker));
    json_put(&report, "interactive", json_boolean(inference->document.is_interactive));
    json_put(&report, "sample_doubts", json_names(&inference->document.sample_doubts));
    if (trace->count > 0) json_put(&report, "trace", json_names(trace));
    if (files) json_put(&report, "files", json_names(files));
    writer_json(out, report);
}

static void report_advice(const struct inference *inference, const char *folder) {
    const struct document *document = &inference->document;
    if (folder) {
        size_t samples = document->is_interactive ? 0 : document->inputs.count;
        report_line("wrote %s, with %zu sample%s", folder, samples, plural((int64_t)samples));
    }
    for (size_t i = 0; i < document->sample_doubts.count; i++)
        report_line("%s", document->sample_doubts.item[i]);
    if (has_hidden_input(document))
        report_line("this problem is interactive: write an interactor, which reads this layout");
    else if (document->is_interactive)
        report_line(
            "this problem is interactive: write an interactor, and a layout for what it hides");
    else if (document->needs_checker)
        report_line("several answers may be right, so it needs a checker");
    if (!inference->obstacle) return;
    report_line("no layout was found: %s", inference->obstacle);
    if (folder && gives_layout(document))
        report_line("mend input.layout.draft, and rename it to input.layout");
}

/* With no folder it only prints. */
static enum exit_status run(struct call *call, const char *folder, const char *statement) {
    struct inference inference = {0};
    struct strings files = {0};
    struct fault fault;
    bool wants_json = call_wants_json(call);
    if (!read_statement(statement, &inference, &fault) ||
        (folder && !write_new_folder(&inference, folder, &files, &fault))) {
        inference_close(&inference);
        return report_fault(call, NULL, &fault);
    }
    struct writer *out = standard_output();
    struct strings trace = {0};
    if (!folder && call_option(call, "--trace")) trace = trace_inference(&inference);
    for (size_t i = 0; i < trace.count && !wants_json; i++) {
        writer_string(out, trace.item[i]);
        writer_string(out, "\n");
    }
    if (wants_json)
        write_json(&inference, folder ? &files : NULL, &trace, out);
    else if (inference.layout.length > 0)
        writer_bytes(out, inference.layout.bytes, inference.layout.length);
    enum exit_status status = report_output(out);
    report_advice(&inference, folder);
    if (status == STATUS_SUCCESS && inference.obstacle) status = STATUS_AT_FAULT;
    inference_close(&inference);
    return status;
}

static enum exit_status run_infer(struct call *call) {
    return run(call, NULL, call_argument(call, 0));
}

static enum exit_status run_new(struct call *call) {
    return run(call, call_argument(call, 0), call_argument(call, 1));
}

const struct command infer_command = {
    .name = "infer",
    .usage = "[STATEMENT]",
    .summary = "Print the layout that a statement describes",
    .options = infer_options,
    .subject = TAKES_NO_PROBLEM,
    .most_arguments = 1,
    .write_help = write_help,
    .run = run_infer,
};

const struct command new_command = {
    .name = "new",
    .usage = "FOLDER [STATEMENT]",
    .summary = "Make a problem folder from a statement",
    .options = options,
    .subject = TAKES_NO_PROBLEM,
    .least_arguments = 1,
    .most_arguments = 2,
    .write_help = write_help,
    .run = run_new,
};
