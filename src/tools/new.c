/* Writes the layout, the statement, the samples and problem.yaml, or none of them. */
#include "tools/new.h"

#include "os/files.h"
#include "task/settings.h"
#include "text/files.h"

struct new_files {
    struct strings paths;
    struct strings texts;
    const char *folder;
    struct ffwd_arena *arena;
};

static void add_file(struct new_files *files, const char *name, const char *text) {
    strings_add(files->arena, &files->paths, path_join(files->arena, files->folder, name));
    strings_add(files->arena, &files->texts, string_format(files->arena, "%s", text ? text : ""));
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
    if (document->tolerance) writer_format(out, "tolerance: %s\n", document->tolerance);
    if (document->ignores_case) writer_string(out, "ignore_case: true\n");
    if (document->input_file && is_plain_file_name(document->input_file))
        write_yaml_text(out, "input_file", document->input_file);
    if (document->output_file && is_plain_file_name(document->output_file))
        write_yaml_text(out, "output_file", document->output_file);
}

static void write_statement(const struct document *document, struct writer *out) {
    static const char *const headings[SECTIONS] = {
        NULL, "Input", "Constraints", "Scoring", "Output", "Interaction", "Note"};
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
static bool list_files(struct new_files *files, const struct inference *inference,
                       struct fault *fault) {
    const struct document *document = &inference->document;
    bool has_layout = !document->has_no_statement && !document->is_interactive;
    if (has_layout)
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

bool write_new_folder(struct inference *inference, const char *folder, struct strings *written,
                      struct fault *fault) {
    struct new_files files = {.folder = folder, .arena = &inference->arena};
    if (!list_files(&files, inference, fault)) return false;
    for (size_t i = 0; i < files.paths.count; i++)
        if (os_kind_of(files.paths.item[i], false) != OS_MISSING)
            return FAULT(fault, BLAME_CALL,
                         "exists already, so nothing was written; name another folder") ||
                   fault_in(fault, files.paths.item[i]);
    for (size_t i = 0; i < files.paths.count; i++) {
        make_folders(files.arena, path_folder(files.arena, files.paths.item[i]));
        if (file_write(files.paths.item[i], files.texts.item[i], strlen(files.texts.item[i]),
                       fault))
            continue;
        while (i-- > 0) (void)remove_tree(files.paths.item[i]);
        return false;
    }
    *written = files.paths;
    return true;
}
