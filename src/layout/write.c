/* Writes an input's columns as text, in the exact layout. */
#include "layout/write.h"

#include "kernels/portable/digits.h"

#include <errno.h>
#include <stdlib.h>

struct writing {
    const struct input *input;
    size_t *next; /* in each column */
    struct writer *out;
    bool line_begun;
    bool line_ended;
};

static const int64_t *take_values(struct writing *writing, const struct node *node, size_t count) {
    size_t first = writing->next[node->id];
    writing->next[node->id] += count;
    return writing->input->column[node->id].value + first;
}

static void put_byte(struct writer *out, char byte) {
    out->block[out->used] = byte;
    writer_advance(out, 1);
}

static void begin_token(struct writing *writing) {
    if (writing->line_begun) put_byte(writing->out, ' ');
    writing->line_begun = true;
}

static void write_real(struct writer *out, int64_t units, int digits) {
    int64_t one = ten_to_the(digits);
    writer_format(out, "%s%" PRId64 ".%0*" PRId64, units < 0 ? "-" : "",
                  (int64_t)llabs(units / one), digits, (int64_t)llabs(units % one));
}

static void write_nodes(struct writing *writing, const struct node *node);

enum { WIDEST_TABLE = 8 };

/* Rows that are each one line of a few numbers, as edges are. False if they are not. */
static bool write_table(struct writing *writing, const struct node *line, size_t rows) {
    const int64_t *column[WIDEST_TABLE];
    size_t width = 0;
    if (line->kind != NODE_LINE || line->next || !line->child) return false;
    for (const struct node *item = line->child; item; item = item->next) {
        if (!is_integer(item) || width == WIDEST_TABLE) return false;
        width++;
    }
    for (size_t i = 0; i < width; i++)
        column[i] = take_values(writing, writing->input->layout->node[line->id + 1 + (int)i], rows);
    struct writer *out = writing->out;
    for (size_t row = 0; row < rows && !out->error; row++) {
        char *start = out->block + out->used;
        char *at = start;
        for (size_t i = 0; i < width; i++) {
            at = put_number(at, column[i][row]);
            *at++ = i + 1 < width ? ' ' : '\n';
        }
        writer_advance(out, (size_t)(at - start));
    }
    return true;
}

/* Bare numbers that end a line go in one call. */
static void write_sequence(struct writing *writing, const struct node *node) {
    size_t length = (size_t)*take_values(writing, node, 1);
    bool is_list = node->kind == NODE_LIST;
    if (length == 0) return;
    bool ends_line = !is_list || !node->next;
    if (node->sole && is_integer(node->sole) && ends_line) {
        if (is_list) begin_token(writing);
        writer_list64(writing->out, take_values(writing, node->sole, length), length,
                      is_list ? ' ' : '\n');
        writing->line_ended = is_list;
        return;
    }
    if (write_table(writing, node->child, length)) return;
    if (node->kind == NODE_WORD) begin_token(writing);
    for (; length > 0 && !writing->out->error; length--) write_nodes(writing, node->child);
}

static void write_nodes(struct writing *writing, const struct node *node) {
    struct writer *out = writing->out;
    for (; node; node = node->next) {
        if (is_real(node)) {
            begin_token(writing);
            write_real(out, *take_values(writing, node, 1), node->digits);
        } else if (node->words) {
            begin_token(writing);
            writer_string(out, node->words[*take_values(writing, node, 1)]);
        } else if (node->kind == NODE_NUMBER) {
            begin_token(writing);
            char *at = out->block + out->used;
            writer_advance(out, (size_t)(put_number(at, *take_values(writing, node, 1)) - at));
        } else if (node->kind == NODE_LETTER) {
            put_byte(out, node->text[*take_values(writing, node, 1)]);
        } else if (node->kind == NODE_CONSTANT) {
            begin_token(writing);
            writer_string(out, node->text);
        } else if (node->kind == NODE_LINE) {
            write_nodes(writing, node->child);
            if (!writing->line_ended) put_byte(out, '\n');
            writing->line_begun = writing->line_ended = false;
        } else if (node->kind == NODE_EITHER) {
            write_nodes(writing, choice_of(node, *take_values(writing, node, 1))->child);
        } else if (is_sequence(node)) {
            write_sequence(writing, node);
        }
    }
}

void input_write(const struct input *input, struct writer *out) {
    struct writing writing = {input, calloc((size_t)input->layout->nodes, sizeof(size_t)), out,
                              false, false};
    if (writing.next)
        write_nodes(&writing, input->layout->node[0]->child);
    else
        out->error = ENOMEM;
    free(writing.next);
}

bool input_text(const struct input *input, struct buffer *text, struct fault *fault) {
    struct writer out;
    writer_open_buffer(&out, text);
    input_write(input, &out);
    return writer_close(&out, fault);
}
