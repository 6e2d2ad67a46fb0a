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

struct renderer {
    const struct problem *problem;
    enum markup markup;
    struct writer *out;
    const char *environment; /* the heading of the one that is open, or NULL */
};

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static int line_length(const char *text) {
    return (int)strcspn(text, "\n");
}

static void write_limit(const struct renderer *renderer, int64_t value) {
    bool plain = renderer->markup == MARKUP_PLAIN;
    int64_t factor = value;
    int zeros = 0;
    for (; factor >= 10 && factor % 10 == 0; factor /= 10) zeros++;
    if (zeros < 4) {
        writer_format(renderer->out, "%" PRId64, value);
        return;
    }
    if (factor > 1) writer_format(renderer->out, "%" PRId64 " %s ", factor, plain ? "*" : "\\cdot");
    writer_format(renderer->out, plain ? "10^%d" : "10^{%d}", zeros);
}

static void write_heading(struct renderer *renderer, const char *heading) {
    const char *open = renderer->environment;
    if (open) writer_format(renderer->out, "\\end{%.*s}\n\n", line_length(open), open);
    bool is_environment = renderer->markup == MARKUP_LATEX_ENVIRONMENTS &&
                          (starts_with(heading, "Input\n") || starts_with(heading, "Output\n"));
    renderer->environment = is_environment ? heading : NULL;
    if (renderer->markup == MARKUP_PLAIN)
        writer_format(renderer->out, "%.*s", line_length(heading), heading);
    else
        writer_format(renderer->out, "\\%s{%.*s}", is_environment ? "begin" : "section*",
                      line_length(heading), heading);
}

/* Writes the piece of the source that starts `at`, and returns where the next one starts. */
static const char *write_piece(struct renderer *renderer, const char *at) {
    bool plain = renderer->markup == MARKUP_PLAIN;
    if (starts_with(at, "## ")) {
        write_heading(renderer, at + 3);
        return at + line_length(at);
    }
    if (*at == '`') {
        int length = (int)strcspn(at + 1, "`");
        writer_format(renderer->out, plain ? "%.*s" : "\\texttt{%.*s}", length, at + 1);
        return at + length + 2;
    }
    for (const struct limit *limit = renderer->problem->limits; limit->name; limit++) {
        if (!starts_with(at, limit->name)) continue;
        write_limit(renderer, limit->value);
        return at + strlen(limit->name);
    }
    for (size_t i = 0; plain && i < FFWD_COUNT(plain_words); i++) {
        if (!starts_with(at, plain_words[i].maths)) continue;
        writer_string(renderer->out, plain_words[i].plain);
        return at + strlen(plain_words[i].maths);
    }
    writer_bytes(renderer->out, at, 1);
    return at + 1;
}

void statement_write(const struct problem *problem, enum markup markup, struct writer *out) {
    struct renderer renderer = {problem, markup, out, NULL};
    writer_format(out, markup == MARKUP_PLAIN ? "%s\n\n" : "\\problemname{%s}\n\n", problem->title);
    for (const char *at = asset_named(problem->name, "statement.md")->bytes; *at;)
        at = write_piece(&renderer, at);
    writer_string(out, "\n");
    write_heading(&renderer, "Source");
    writer_format(out, "\n\n%s. The wording here is ffwd's own.\n", problem->source);
}
