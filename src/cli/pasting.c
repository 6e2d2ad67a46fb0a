/* Reads a statement, and words what came of it. */
#include "cli/pasting.h"

#include "tools/jury.h"

#include <errno.h>

bool read_statement(const char *path, struct buffer *text, struct fault *fault) {
    struct input_file file;
    bool is_read = input_file_open(&file, path, fault);
    if (is_read && !buffer_read(text, file.source, STATEMENT_MOST_BYTES))
        is_read = errno == EFBIG ? refuse_long_statement(fault) : FAULT_CANNOT(fault, "read");
    input_file_close(&file);
    return is_read;
}

json_t *describe_inference(const struct inference *inference) {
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
    return report;
}

static const char *template_for(struct inference *inference, const char *folder, enum part part) {
    return template_line(&inference->arena, users_shell(), folder ? folder : "FOLDER", part);
}

static bool has_unused_sentence(const struct inference *inference) {
    for (size_t i = 0; i < inference->warnings.count; i++)
        if (string_starts(inference->warnings.item[i], "# unused:")) return true;
    return false;
}

void report_advice(struct inference *inference, const char *folder) {
    const struct document *document = &inference->document;
    for (size_t i = 0; i < document->sample_doubts.count; i++)
        report_line("%s", document->sample_doubts.item[i]);
    if (has_hidden_input(document))
        report_line("this problem is interactive, so it needs an interactor: %s",
                    template_for(inference, folder, PART_INTERACTOR));
    else if (document->is_interactive)
        report_line(
            "this problem is interactive: write input.layout for what it hides, and then run: %s",
            template_for(inference, folder, PART_INTERACTOR));
    else if (document->needs_checker)
        report_line(SEVERAL_ANSWERS "it needs a checker: %s",
                    template_for(inference, folder, PART_CHECKER));
    if (has_unused_sentence(inference) && !document->is_interactive)
        report_line(ASSUME_ADVICE ": %s", template_for(inference, folder, PART_BRUTE));
    if (!inference->obstacle) return;
    report_line("no layout was found: %s", inference->obstacle);
    if (folder && gives_layout(document))
        report_line("mend input.layout.draft, and rename it to input.layout");
}
