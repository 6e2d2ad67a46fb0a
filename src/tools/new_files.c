/* Words the layout, the statement, the samples and problem.yaml. */
#include "tools/new_files.h"

static void add_file(struct new_files *files, const char *name, const char *text) {
    strings_add(files->arena, &files->names, name);
    strings_add(files->arena, &files->texts, string_format(files->arena, "%s", text ? text : ""));
}

void write_unknown_settings(const struct document *document, const struct setting *known,
                            struct writer *out) {
    const char *input = document->input_file;
    const char *output = document->output_file;
    if (document->tolerance && !setting_at(known, "tolerance"))
        writer_format(out, "tolerance: %s\n", document->tolerance);
    if (document->ignores_case && !setting_at(known, "ignore_case"))
        writer_string(out, "ignore_case: true\n");
    if (needs_checker(document) && !setting_at(known, "several_answers"))
        writer_string(out, "several_answers: true\n");
    if (document->is_interactive && !setting_at(known, "interactive"))
        writer_string(out, "interactive: true\n");
    if (input && is_plain_file_name(input) && !setting_at(known, "input_file"))
        write_yaml_text(out, "input_file", input);
    if (output && is_plain_file_name(output) && !setting_at(known, "output_file"))
        write_yaml_text(out, "output_file", output);
}

static void write_settings(const struct document *document, struct writer *out) {
    bool has_seconds = document->seconds >= 0.01 && document->seconds <= (double)MOST_SECONDS;
    bool has_megabytes = document->megabytes >= 1 && document->megabytes <= MOST_MEGABYTES;
    if (document->title) write_yaml_text(out, "name", document->title);
    writer_format(out, "limits:\n  time_limit: %g%s\n  memory: %" PRId64 "%s\n",
                  has_seconds ? document->seconds : usual_settings.seconds,
                  has_seconds ? "" : " # the statement gives none",
                  has_megabytes ? document->megabytes : usual_settings.megabytes,
                  has_megabytes ? "" : " # the statement gives none");
    write_unknown_settings(document, NULL, out);
}

static void write_statement(const struct document *document, struct writer *out) {
    static const char *const headings[SECTIONS] = {
        NULL, "Input", "Constraints", "Scoring", "Output", "Interaction", "Hacks", "Note"};
    for (enum section section = 0; section < SECTIONS; section++) {
        if (!*document->section[section]) continue;
        if (headings[section]) writer_format(out, "\n## %s\n\n", headings[section]);
        writer_string(out, document->section[section]);
    }
}

static bool add_written_file(struct new_files *files, const char *name,
                             const struct document *document,
                             void (*write)(const struct document *, struct writer *),
                             struct fault *fault) {
    struct buffer text = {0};
    struct writer out;
    writer_open_buffer(&out, &text);
    write(document, &out);
    bool is_whole = writer_close(&out, fault);
    if (is_whole && text.length > 0) add_file(files, name, text.bytes);
    buffer_free(&text);
    return is_whole;
}

/* An interactive problem's samples are conversations, and its Input section is not the hidden
 * input. */
bool list_new_files(struct new_files *files, struct inference *inference, struct fault *fault) {
    const struct document *document = &inference->document;
    *files = (struct new_files){.arena = &inference->arena};
    if (gives_layout(document))
        add_file(files, inference->obstacle ? "input.layout.draft" : "input.layout",
                 inference->layout.bytes);
    for (size_t i = 0; i < document->inputs.count && !document->is_interactive; i++) {
        add_file(files, string_format(files->arena, "samples/%zu.in", i + 1),
                 document->inputs.item[i]);
        if (i < document->answers.count)
            add_file(files, string_format(files->arena, "samples/%zu.ans", i + 1),
                     document->answers.item[i]);
    }
    return add_written_file(files, "problem.yaml", document, write_settings, fault) &&
           add_written_file(files, "statement.md", document, write_statement, fault) &&
           (!files->arena->failed || FAULT_NO_MEMORY(fault));
}

void write_plain_statement(const struct document *document, struct writer *out) {
    if (document->title) writer_format(out, "# %s\n", document->title);
    if (document->seconds > 0) writer_format(out, "time limit: %g seconds\n", document->seconds);
    if (document->megabytes > 0)
        writer_format(out, "memory limit: %" PRId64 " megabytes\n", document->megabytes);
    if (document->input_file) writer_format(out, "input file: %s\n", document->input_file);
    if (document->output_file) writer_format(out, "output file: %s\n", document->output_file);
    write_statement(document, out);
    for (size_t i = 0; i < document->inputs.count; i++) {
        writer_format(out, "\n```input%zu\n", i + 1);
        writer_string(out, document->inputs.item[i]);
        writer_string(out, "```\n");
        if (i >= document->answers.count) continue;
        writer_format(out, "```output%zu\n", i + 1);
        writer_string(out, document->answers.item[i]);
        writer_string(out, "```\n");
    }
}
