/* An input of some layout, as a column for each node: a field's values, a sequence's lengths, or
 * the choices of an `either`, each in the order of the text. A letter is its place in its set. */
#ifndef FFWD_LAYOUT_INPUT_H
#define FFWD_LAYOUT_INPUT_H

#include "layout/layout.h"

struct column {
    int64_t *value;
    size_t count;
    size_t capacity;
};

struct input {
    const struct layout *layout;
    struct column *column; /* by the node's id */
    size_t tokens;
};

/* All of these are false if memory runs out. The caller closes an input whatever the result. */
bool input_open(struct input *input, const struct layout *layout);
/* `to` is open already. */
bool input_copy(struct input *to, const struct input *from);
void input_close(struct input *input);
/* For an input that is one line of numbers and then plain lists, whose fields were filled
 * directly: works out the lists' lengths, and the numbers that count them. */
bool input_settle(struct input *input);
/* The longest of its sequences. */
int64_t input_size(const struct input *input);

/* Makes room for so many values in all. A column's first room is zero. */
bool column_reserve(struct column *column, size_t capacity);
bool column_insert(struct column *column, size_t at, const int64_t *value, size_t count);
void column_drop(struct column *column, size_t at, size_t count);

FFWD_INLINE bool column_push(struct column *column, int64_t value) {
    if (column->count == column->capacity && !column_reserve(column, 2 * column->count + 4))
        return false;
    column->value[column->count++] = value;
    return true;
}

/* The column of a field, counted from 0 in the layout's order. */
FFWD_INLINE struct column *input_field(const struct input *input, int field) {
    return &input->column[input->layout->field[field]->id];
}

#endif
