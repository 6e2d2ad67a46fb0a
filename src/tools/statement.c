/* Puts a statement together: its own text, the sections that ffwd adds, and the samples. */
#include "tools/statement.h"

#include "text/escape.h"
#include "tools/placeholders.h"

static const char page_style[] =
    "body{font:12pt/1.5 Georgia,serif;max-width:42em;margin:2em auto;padding:0 "
    "1em;color:#111;background:#fff}\n"
    "h1{margin-bottom:.3em}h2{font-size:1.15em;margin:1.2em 0 .3em;break-after:avoid}p{margin:.5em "
    "0}\n"
    "sub,sup{line-height:0}table{border-collapse:collapse;width:100%;table-layout:fixed;margin:."
    "6em 0;break-inside:avoid}\n"
    "th,td{border:1px solid #888;padding:.2em "
    ".6em;text-align:left;vertical-align:top}pre{margin:0;font-size:10pt;line-height:1.25}\n"
    "@page{margin:2cm}@media print{body{margin:0;max-width:none;font-size:11pt}}\n";

/* The line that starts with those words, or else the end of the text. */
static const char *find_heading(const char *text, const char *heading) {
    const char *line = text;
    while (*line && !string_starts(line, heading)) {
        line += strcspn(line, "\n");
        line += *line == '\n';
    }
    return line;
}

static const char *end_of_section(const char *heading) {
    return *heading ? find_heading(heading + 1, "## ") : heading;
}

/* What a problem with no statement.md can still say. */
static void write_bare_statement(const struct task *task, struct writer *out) {
    writer_string(out, "This problem has no statement yet.\n\n## Input\n\n");
    for (const char *line = task->layout_text; *line; line += strspn(line, "\r\n")) {
        int length = (int)strcspn(line, "\r\n");
        writer_string(out, "    ");
        writer_printable(out, line, (size_t)length);
        writer_string(out, "\n");
        line += length;
    }
    writer_string(out, "\n## Output\n\nSee the samples.\n");
}

static void write_subtasks(const struct layout *layout, struct writer *out) {
    writer_string(out,
                  "\n## Subtasks\n\nA subtask earns its points only if all its tests pass.\n\n");
    for (const struct subtask *subtask = layout->subtasks; subtask; subtask = subtask->next)
        writer_format(out, "- $%d$ points: `` %s ``\n", subtask->points, subtask->text);
    if (points_outside_subtasks(layout) > 0)
        writer_format(out, "- $%d$ points: no further limits\n", points_outside_subtasks(layout));
}

static void write_limits(const struct settings *settings, struct writer *out) {
    writer_format(out, "\n## Limits\n\nTime: %g second%s. Memory: %" PRId64 " MB.\n",
                  settings->seconds, settings->seconds == 1 ? "" : "s", settings->megabytes);
}

/* The title is the settings', the section on subtasks is only for a scored statement, and the
 * limits go before the section on the source. */
static void write_source(struct statement statement, const char *text, struct writer *out) {
    const struct task *task = statement.task;
    text += strspn(text, "\n");
    if (string_starts(text, "# ")) text += strcspn(text, "\n");
    const char *credit = find_heading(text, "## Source");
    const char *subtasks = FFWD_MIN(find_heading(text, "## Subtask"), credit);
    const char *after = subtasks < credit ? end_of_section(subtasks) : credit;
    const struct subtask *sole = task->layout.subtask_count == 1 ? task->layout.subtasks : NULL;
    fill_placeholders(task, NULL, text, subtasks, out);
    if (statement.scored) fill_placeholders(task, sole, subtasks, after, out);
    fill_placeholders(task, NULL, after, credit, out);
    if (statement.scored && subtasks == credit) write_subtasks(&task->layout, out);
    write_limits(&task->settings, out);
    writer_string(out, "\n");
    fill_placeholders(task, NULL, credit, credit + strlen(credit), out);
}

static void write_title(const char *title, enum markup markup, struct writer *out) {
    if (markup == MARKUP_PLAIN) {
        writer_name(out, title);
        writer_string(out, "\n\n");
    } else if (markup == MARKUP_HTML) {
        writer_string(out, "<h1>");
        writer_markup(out, title, strlen(title));
        writer_string(out, "</h1>\n");
    } else {
        writer_string(out, "\\problemname{");
        writer_latex(out, title);
        writer_string(out, "}\n\n");
    }
}

static void write_sample_text(const struct buffer *text, enum markup markup, struct writer *out) {
    for (size_t at = 0; at < text->length;) {
        size_t length = strcspn(text->bytes + at, "\n");
        size_t shown = length - (length > 0 && text->bytes[at + length - 1] == '\r');
        (markup == MARKUP_HTML ? writer_markup : writer_printable)(out, text->bytes + at, shown);
        writer_string(out, "\n");
        at += length + 1;
    }
}

static void write_sample(const struct test *test, enum markup markup, struct writer *out) {
    int number = test->sample;
    bool is_html = markup == MARKUP_HTML;
    if (is_html && number == 1) writer_string(out, "<h2>Samples</h2>\n");
    if (is_html)
        writer_format(out, "<table><tr><th>Input %d</th><th>Output %d</th></tr>\n<tr><td><pre>",
                      number, number);
    else
        writer_format(out, "\nSample input %d\n\n", number);
    write_sample_text(&test->input, markup, out);
    if (is_html)
        writer_string(out, "</pre></td><td><pre>");
    else
        writer_format(out, "\nSample output %d\n\n", number);
    write_sample_text(&test->answer, markup, out);
    if (is_html) writer_string(out, "</pre></td></tr></table>\n");
}

/* Each line starts with < or >. */
static void write_conversation(const char *text, int number, enum markup markup,
                               struct writer *out) {
    const char *legend = "lines after < are the judge's, and after > your program's";
    if (markup == MARKUP_HTML)
        writer_format(out, "<h2>Sample %d</h2>\n<p>", number);
    else
        writer_format(out, "\nSample %d: ", number);
    (markup == MARKUP_HTML ? writer_markup : writer_printable)(out, legend, strlen(legend));
    writer_string(out, markup == MARKUP_HTML ? "</p>\n<pre>" : "\n\n");
    write_sample_text(&(struct buffer){.bytes = (char *)text, .length = strlen(text)}, markup, out);
    if (markup == MARKUP_HTML) writer_string(out, "</pre>\n");
}

/* The whole of it, in Markdown. */
static bool compose(struct statement statement, struct ffwd_arena *arena, struct buffer *source,
                    struct fault *fault) {
    struct stored_file file = task_file(statement.task, "statement.md", arena);
    const char *text = file.path ? store_read_text(file, arena, fault) : "";
    if (!text) return false;
    struct writer out;
    writer_open_buffer(&out, source);
    if (!file.path) write_bare_statement(statement.task, &out);
    write_source(statement, text, &out);
    return writer_close(&out, fault);
}

bool statement_write(struct statement statement, enum markup markup, struct writer *out,
                     struct fault *fault) {
    struct ffwd_arena arena = {0};
    struct buffer source = {0};
    bool written = compose(statement, &arena, &source, fault);
    write_title(task_title(statement.task, &arena), markup, out);
    if (written) markdown_write(source.bytes, markup, out);
    if (arena.failed) written = FAULT_NO_MEMORY(fault);
    buffer_free(&source);
    ffwd_arena_close(&arena);
    if (markup != MARKUP_PLAIN && markup != MARKUP_HTML) return written;
    for (size_t i = 0; i < statement.conversations.count; i++)
        write_conversation(statement.conversations.item[i], (int)i + 1, markup, out);
    if (task_is_interactive(statement.task)) return written;
    for (size_t i = 0; i < statement.suite->count; i++)
        if (statement.suite->test[i].sample) write_sample(&statement.suite->test[i], markup, out);
    return written;
}

bool statement_write_page(struct statement statement, struct writer *out, struct fault *fault) {
    struct ffwd_arena arena = {0};
    const char *title = task_title(statement.task, &arena);
    writer_string(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                       "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                       "<title>");
    writer_markup(out, title, strlen(title));
    ffwd_arena_close(&arena);
    writer_format(out, "</title>\n<style>\n%s</style>\n</head>\n<body>\n", page_style);
    bool written = statement_write(statement, MARKUP_HTML, out, fault);
    writer_string(out, "</body>\n</html>\n");
    return written;
}

const char *prose_read(const struct task *task, const char *name, struct ffwd_arena *arena,
                       struct fault *fault) {
    struct stored_file file = task_file(task, name, arena);
    const char *text = file.path ? store_read_text(file, arena, fault) : "";
    if (!text) return NULL;
    struct buffer filled = {0};
    struct writer out;
    writer_open_buffer(&out, &filled);
    fill_placeholders(task, NULL, text, text + strlen(text), &out);
    text = writer_close(&out, fault)
               ? string_format(arena, "%.*s", (int)filled.length, filled.length ? filled.bytes : "")
               : NULL;
    buffer_free(&filled);
    return text;
}

bool hints_read(const struct task *task, struct ffwd_arena *arena, struct strings *hints,
                struct fault *fault) {
    const char *text = prose_read(task, "hints.md", arena, fault);
    if (!text) return false;
    markdown_paragraphs(text, arena, hints);
    if (arena->failed) return FAULT_NO_MEMORY(fault);
    return hints->count > 0 ||
           task_lacks(task, "hints", "hints.md, with a paragraph for each", NULL, fault);
}
