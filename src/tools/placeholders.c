/* Finds what each placeholder stands for, and writes it to suit its surroundings. */
#include "tools/placeholders.h"

#include "layout/reach.h"
#include "text/markdown.h"

enum { LONGEST_NAME = 80, LEAST_ZEROS_FOR_A_POWER = 4 };

enum surroundings { IN_PROSE, IN_FORMULA, IN_CODE };

static void write_number(int64_t value, enum surroundings surroundings, struct writer *out) {
    const char *dollar = surroundings == IN_PROSE ? "$" : "";
    int64_t factor = value;
    int zeros = 0;
    for (; factor >= 10 && factor % 10 == 0; factor /= 10) zeros++;
    if (zeros < LEAST_ZEROS_FOR_A_POWER || surroundings == IN_CODE)
        writer_format(out, "%" PRId64, value);
    else if (factor > 1)
        writer_format(out, "%s%" PRId64 " \\cdot 10^{%d}%s", dollar, factor, zeros, dollar);
    else
        writer_format(out, "%s10^{%d}%s", dollar, zeros, dollar);
}

/* The limit of a word is on its length. */
static bool find_limit(const struct layout *layout, const struct subtask *subtask, const char *name,
                       int64_t *limit) {
    for (int id = 0; id < layout->nodes; id++) {
        const struct node *node = layout->node[id];
        if (node->kind != NODE_NUMBER && !node->is_free) continue;
        if (!node->name || !string_is(node->name, name)) continue;
        *limit = node_extremes(node, subtask).most;
        return *limit < INT64_MAX;
    }
    return false;
}

static bool write_value(const struct task *task, const struct subtask *subtask, char *name,
                        enum surroundings surroundings, struct writer *out) {
    char *dot = strchr(name, '.');
    if (dot) {
        *dot = '\0';
        subtask = layout_subtask(&task->layout, name);
        if (!subtask) return false;
        name = dot + 1;
    }
    int64_t limit;
    if (find_limit(&task->layout, subtask, name, &limit))
        write_number(limit, surroundings, out);
    else if (subtask && string_is(name, "points"))
        write_number(subtask->points, surroundings, out);
    else if (task->settings.source && string_is(name, "source"))
        markdown_escape(task->settings.source, out);
    else
        return false;
    return true;
}

/* Writes the placeholder that starts here, or else one byte. Returns how many bytes that took. */
static size_t write_next(const struct task *task, const struct subtask *subtask, const char *at,
                         enum surroundings surroundings, struct writer *out) {
    char name[LONGEST_NAME + 1] = "";
    if (string_starts(at, "{{")) {
        size_t length = 0;
        while (length < LONGEST_NAME && !strchr("{}", at[2 + length])) length++;
        memcpy(name, at + 2, length);
        if (string_starts(at + 2 + length, "}}") &&
            write_value(task, subtask, name, surroundings, out))
            return length + strlen("{{}}");
    }
    writer_bytes(out, at, 1);
    return 1;
}

void fill_placeholders(const struct task *task, const struct subtask *subtask, const char *at,
                       const char *end, struct writer *out) {
    while (at < end) {
        const char *span_end = FFWD_MIN(at + markdown_span(at), end);
        enum surroundings surroundings = IN_PROSE;
        if (*at == '$') surroundings = IN_FORMULA;
        if (*at == '`') surroundings = IN_CODE;
        while (at < span_end) at += write_next(task, subtask, at, surroundings, out);
    }
}
