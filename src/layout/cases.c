/* Finds the lines of one case, by counting those of the cases before it. */
#include "layout/cases.h"

#include "base/strings.h"
#include "layout/write.h"

#include <stdlib.h>

/* Rows that are small by themselves are cases only by the usual name of their count. */
const struct node *layout_cases(const struct layout *layout) {
    const struct node *line = layout->nodes > 0 ? layout->node[0]->child : NULL;
    if (!line || line->kind != NODE_LINE || !line->child || line->child->next) return NULL;
    const struct node *count = line->child;
    const struct node *repeat = line->next;
    if (!repeat || repeat->kind != NODE_REPEAT || repeat->most->node != count) return NULL;
    for (const struct node *later = repeat->next; later; later = later->next)
        if (later->kind != NODE_REQUIRE && !later->is_implicit) return NULL;
    bool has_usual_name = string_is(count->name, "t") || string_is(count->name, "T");
    return count->counts_cases || has_usual_name ? repeat : NULL;
}

int64_t input_cases(const struct input *input) {
    const struct node *repeat = layout_cases(input->layout);
    return repeat ? input->column[repeat->id].value[0] : 0;
}

/* `next` has the place in each node's column. */
static int64_t count_lines(const struct input *input, const struct node *node, size_t *next) {
    int64_t lines = 0;
    for (; node; node = node->next) {
        lines += node->kind == NODE_LINE;
        if (node->kind != NODE_EITHER && node->kind != NODE_REPEAT) continue;
        int64_t value = input->column[node->id].value[next[node->id]++];
        if (node->kind == NODE_EITHER)
            lines += count_lines(input, choice_of(node, value)->child, next);
        for (int64_t row = 0; node->kind == NODE_REPEAT && row < value; row++)
            lines += count_lines(input, node->child, next);
    }
    return lines;
}

static const char *past_lines(const char *at, int64_t lines) {
    for (; lines > 0 && *at; at++) lines -= *at == '\n';
    return at;
}

bool write_cases(const struct input *input, const int64_t *numbers, size_t count,
                 struct buffer *text) {
    const struct node *rows = layout_cases(input->layout)->child;
    struct buffer whole = {0};
    struct fault fault;
    char first_line[24];
    size_t *next = calloc((size_t)input->layout->nodes, sizeof *next);
    (void)snprintf(first_line, sizeof first_line, "%zu\n", count);
    text->length = 0;
    bool is_written = next && input_text(input, &whole, &fault) &&
                      buffer_append(text, first_line, strlen(first_line));
    const char *start = is_written ? past_lines(whole.bytes, 1) : NULL;
    for (int64_t number = 0; is_written && count > 0; number++) {
        const char *end = past_lines(start, count_lines(input, rows, next));
        if (number == *numbers) {
            is_written = buffer_append(text, start, (size_t)(end - start));
            numbers++;
            count--;
        }
        start = end;
    }
    buffer_free(&whole);
    free(next);
    return is_written;
}
