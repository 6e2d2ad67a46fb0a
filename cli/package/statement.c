#include "cli/package/statement.h"

#include "lib/bits.h"
#include "problems/assets.h"

/* What stands for each piece of maths in plain text. */
static const struct {
    const char *maths;
    const char *plain;
} plain_words[] = {
    {"\\le", "<="}, {"\\ldots", "..."}, {"\\cdot", "*"}, {"_{", "_("}, {"}", ")"}, {"$", ""},
};

/* What goes before and after each kind of text. */
struct pair {
    const char *open;
    const char *close;
};

static const struct {
    struct pair heading;
    struct pair code;
    struct pair power;
    const char *times;
} marks[MARKUP_COUNT] = {
    [MARKUP_MARKDOWN] = {{"## ", ""}, {"`", "`"}, {"10^{", "}"}, " \\cdot "},
    [MARKUP_LATEX] = {{"\\section*{", "}"}, {"\\texttt{", "}"}, {"10^{", "}"}, " \\cdot "},
    [MARKUP_PLAIN] = {{"", ""}, {"", ""}, {"10^", ""}, " * "},
};

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static void write_limit(int64_t value, enum markup markup, struct writer *out) {
    int64_t factor = value;
    int zeros = 0;
    for (; factor >= 10 && factor % 10 == 0; factor /= 10) zeros++;
    if (zeros < 4) {
        writer_format(out, "%" PRId64, value);
        return;
    }
    if (factor > 1) writer_format(out, "%" PRId64 "%s", factor, marks[markup].times);
    writer_format(out, "%s%d%s", marks[markup].power.open, zeros, marks[markup].power.close);
}

/* Writes the text up to the byte `end` between a pair of marks, and returns where that byte is. */
static const char *write_marked(const char *text, const char *end, struct pair pair,
                                struct writer *out) {
    size_t length = strcspn(text, end);
    writer_format(out, "%s%.*s%s", pair.open, (int)length, text, pair.close);
    return text + length;
}

/* Writes the piece of the source that starts `at`, and returns where the next one starts. */
static const char *write_piece(const struct problem *problem, const char *at, enum markup markup,
                               struct writer *out) {
    if (starts_with(at, "## ")) return write_marked(at + 3, "\n", marks[markup].heading, out);
    if (*at == '`') return write_marked(at + 1, "`", marks[markup].code, out) + 1;
    for (const struct limit *limit = problem->limits; limit->name && starts_with(at, "{{");
         limit++) {
        const char *after = at + 2 + strlen(limit->name);
        if (!starts_with(at + 2, limit->name) || !starts_with(after, "}}")) continue;
        write_limit(limit->value, markup, out);
        return after + 2;
    }
    for (size_t i = 0; markup == MARKUP_PLAIN && i < FFWD_COUNT(plain_words); i++) {
        if (!starts_with(at, plain_words[i].maths)) continue;
        writer_string(out, plain_words[i].plain);
        return at + strlen(plain_words[i].maths);
    }
    writer_bytes(out, at, 1);
    return at + 1;
}

void statement_write(const struct problem *problem, enum markup markup, struct writer *out) {
    if (markup == MARKUP_LATEX) writer_format(out, "\\problemname{%s}\n\n", problem->title);
    if (markup == MARKUP_PLAIN) writer_format(out, "%s\n\n", problem->title);
    for (const char *at = asset_named(problem->name, "statement.md")->bytes; *at;)
        at = write_piece(problem, at, markup, out);
    writer_string(out, "\n");
    write_piece(problem, "## Source", markup, out);
    writer_format(out, "\n\n%s. The wording here is ffwd's own.\n", problem->source);
}
