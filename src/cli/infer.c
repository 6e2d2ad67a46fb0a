/* The command `ffwd infer`. */
#include "cli/pasting.h"

static const struct option_row options[] = {
    {"format", "text|json", "(default: text)", false},
    {"trace", NULL, "First show how each sentence was read", false},
    {0}};

static void write_help(const struct call *call, struct writer *out) {
    (void)call;
    writer_wrap(out, STATEMENT_HELP);
    writer_string(out, "\nExample:\n  ffwd infer statement.txt\n");
}

static enum exit_status report_layout(const struct call *call, struct inference *inference,
                                      bool wants_json) {
    struct writer *out = standard_output();
    struct strings trace = {0};
    if (call_option(call, "--trace")) trace = trace_inference(inference);
    if (wants_json) {
        json_t *report = describe_inference(inference);
        if (trace.count > 0) json_put(&report, "trace", json_names(&trace));
        writer_json(out, report);
    } else {
        for (size_t i = 0; i < trace.count; i++) {
            writer_string(out, trace.item[i]);
            writer_string(out, "\n");
        }
        if (inference->layout.length > 0) writer_string(out, inference->layout.bytes);
    }
    enum exit_status status = report_output(out);
    report_advice(inference, NULL);
    return status == STATUS_SUCCESS && inference->obstacle ? STATUS_AT_FAULT : status;
}

static enum exit_status run_infer(struct call *call) {
    const char *path = call_argument(call, 0);
    bool wants_json = call_wants_json(call);
    struct buffer text = {0};
    struct round round = {0};
    struct inference inference = {0};
    struct fault fault;
    bool is_read = read_statement(path, &text, &fault) && round_open(&round, &text, &fault) &&
                   infer_only(&inference, &round, NULL, &fault);
    enum exit_status status = is_read ? report_layout(call, &inference, wants_json)
                                      : report_fault(call, input_file_name(path), &fault);
    inference_close(&inference);
    round_close(&round);
    buffer_free(&text);
    return status;
}

const struct command infer_command = {
    .name = "infer",
    .usage = "[STATEMENT]",
    .summary = "Print the layout that a statement describes",
    .options = options,
    .subject = TAKES_NO_PROBLEM,
    .most_arguments = 1,
    .write_help = write_help,
    .run = run_infer,
};
