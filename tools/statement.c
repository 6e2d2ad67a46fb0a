#include "tools/statement.h"

#include "base/strings.h"
#include "problems/assets.h"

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

static void write_limit(int64_t value, struct writer *out) {
    int64_t factor = value;
    int zeros = 0;
    for (; factor >= 10 && factor % 10 == 0; factor /= 10) zeros++;
    if (zeros < 4)
        writer_format(out, "%" PRId64, value);
    else if (factor > 1)
        writer_format(out, "%" PRId64 " \\cdot 10^{%d}", factor, zeros);
    else
        writer_format(out, "10^{%d}", zeros);
}

/* {{NAME}} is a field's limit, or the subtask's points. Under the heading Subtask, it is the
 * limit there. */
static void write_source(struct statement statement, struct writer *out) {
    const struct layout *layout = &statement.task->layout;
    const char *at = asset_named(statement.task->name, "statement.md")->bytes;
    const char *subtask = strstr(at, "\n## Subtask");
    for (const char *end = statement.scored ? at + strlen(at) : subtask; at < end; at++) {
        if (!string_starts(at, "{{")) {
            writer_bytes(out, at, 1);
            continue;
        }
        if (string_starts(at, "{{points}}")) writer_format(out, "%d", layout->subtasks->points);
        for (int i = 0; i < layout->fields; i++) {
            const char *name = layout->field[i]->name;
            if (string_starts(at + 2, name) && at[2 + strlen(name)] == '}')
                write_limit(field_limit(layout->field[i], at > subtask ? layout->subtasks : NULL),
                            out);
        }
        at = strstr(at, "}}") + 1;
    }
    writer_format(out, "\n## Limits\n\nTime: %g second%s. Memory: %" PRId64 " MB.\n",
                  statement.seconds, statement.seconds == 1 ? "" : "s", statement.megabytes);
    writer_format(out, "\n## Source\n\n%s. The wording here is ffwd's own.\n",
                  statement.task->problem->source);
}

static bool write_samples(const struct problem *problem, enum markup markup, struct writer *out,
                          struct fault *fault) {
    struct buffer answer = {0};
    bool solved = true;
    int number = 0;
    if (markup == MARKUP_HTML) writer_string(out, "<h2>Samples</h2>\n");
    for (const struct asset *sample = NULL;
         solved && (sample = asset_next(problem->name, "samples", sample));) {
        solved = solver_answer_text(problem->solver, source_memory(sample->bytes, sample->length),
                                    &answer, fault);
        number++;
        if (solved && markup == MARKUP_HTML)
            writer_format(
                out,
                "<table><tr><th>Input %d</th><th>Output "
                "%d</th></tr>\n<tr><td><pre>%s</pre></td><td><pre>%s</pre></td></tr></table>\n",
                number, number, sample->bytes, answer.bytes);
        else if (solved)
            writer_format(out, "\nSample input %d\n\n%s\nSample output %d\n\n%s", number,
                          sample->bytes, number, answer.bytes);
    }
    buffer_free(&answer);
    return solved;
}

bool statement_write(struct statement statement, enum markup markup, struct writer *out,
                     struct fault *fault) {
    const struct problem *problem = statement.task->problem;
    struct buffer source = {0};
    struct writer filled;
    writer_open_buffer(&filled, &source);
    write_source(statement, &filled);
    bool written = writer_close(&filled, fault);
    writer_format(out,
                  markup == MARKUP_PLAIN  ? "%s\n\n"
                  : markup == MARKUP_HTML ? "<h1>%s</h1>\n"
                                          : "\\problemname{%s}\n\n",
                  problem->title);
    if (written) markup_write(source.bytes, source.length, markup, out);
    buffer_free(&source);
    return written && ((markup != MARKUP_PLAIN && markup != MARKUP_HTML) ||
                       write_samples(problem, markup, out, fault));
}

bool statement_write_page(struct statement statement, struct writer *out, struct fault *fault) {
    writer_format(out,
                  "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, "
                  "initial-scale=1\">\n<title>%s</title>\n<style>\n%s</style>\n</head>\n<body>\n",
                  statement.task->problem->title, page_style);
    bool written = statement_write(statement, MARKUP_HTML, out, fault);
    writer_string(out, "</body>\n</html>\n");
    return written;
}

/* Each paragraph of hints.md is one. */
int hint_count(const struct problem *problem) {
    int count = 1;
    for (const char *at = asset_named(problem->name, "hints.md")->bytes;
         (at = strstr(at + 1, "\n\n"));)
        count++;
    return count;
}

void hint_write(const struct problem *problem, int number, enum markup markup, struct writer *out) {
    const char *at = asset_named(problem->name, "hints.md")->bytes;
    while (--number > 0) at = strstr(at, "\n\n") + 2;
    const char *end = strstr(at, "\n\n");
    markup_write(at, end ? (size_t)(end - at) : strlen(at), markup, out);
}
