/* Opens, copies and grows an input's columns. */
#include "layout/input.h"

#include <stdlib.h>

bool input_open(struct input *input, const struct layout *layout) {
    *input = (struct input){layout, calloc((size_t)layout->nodes, sizeof *input->column), 0};
    return input->column;
}

bool input_copy(struct input *to, const struct input *from) {
    to->tokens = from->tokens;
    for (int id = 0; id < from->layout->nodes; id++) {
        to->column[id].count = 0;
        if (!column_insert(&to->column[id], 0, from->column[id].value, from->column[id].count))
            return false;
    }
    return true;
}

void input_close(struct input *input) {
    for (int id = 0; input->column && id < input->layout->nodes; id++)
        free(input->column[id].value);
    free(input->column);
    *input = (struct input){0};
}

bool input_settle(struct input *input) {
    const struct layout *layout = input->layout;
    input->tokens = 0;
    for (int i = 0; i < layout->fields; i++) {
        const struct node *list = layout->field[i]->sequence;
        size_t count = list ? input_field(input, i)->count : 1;
        input->tokens += count;
        if (!list) continue;
        input->column[list->id].count = input->column[list->counter->id].count = 0;
        if (!column_push(&input->column[list->id], (int64_t)count) ||
            !column_push(&input->column[list->counter->id], (int64_t)count))
            return false;
    }
    return true;
}

int64_t input_size(const struct input *input) {
    int64_t size = 1;
    for (int id = 0; id < input->layout->nodes; id++) {
        const struct node *node = input->layout->node[id];
        if (!is_sequence(node) && !node->is_vertices) continue;
        for (size_t i = 0; i < input->column[id].count; i++)
            size = FFWD_MAX(size, input->column[id].value[i]);
    }
    return size;
}

bool column_reserve(struct column *column, size_t capacity) {
    if (capacity <= column->capacity) return true;
    if (capacity > SIZE_MAX / sizeof(int64_t)) return false;
    int64_t *grown = column->value ? realloc(column->value, capacity * sizeof *grown)
                                   : calloc(capacity, sizeof *grown);
    if (!grown) return false;
    column->value = grown;
    column->capacity = capacity;
    return true;
}

bool column_insert(struct column *column, size_t at, const int64_t *value, size_t count) {
    if (count == 0) return true;
    if (!column_reserve(column, column->count + count)) return false;
    memmove(column->value + at + count, column->value + at, (column->count - at) * sizeof *value);
    memcpy(column->value + at, value, count * sizeof *value);
    column->count += count;
    return true;
}

void column_drop(struct column *column, size_t at, size_t count) {
    if (count == 0) return;
    column->count -= count;
    memmove(column->value + at, column->value + at + count,
            (column->count - at) * sizeof *column->value);
}
