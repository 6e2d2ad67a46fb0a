/* The moves that put the same things in other places: vertices under lower numbers, elements in the
 * next list, and simpler rows earlier. */
#include "layout/shrink/moves.h"

enum { NEIGHBOURS = 8 };

/* Marks the vertices that some edge has, and unless `label` is NULL numbers them as they first
 * appear. Returns how many there are. */
static uint32_t mark_vertices(const struct candidate *candidate, bool *is_used, uint32_t *label) {
    const struct pass *pass = pass_at_cursor(candidate);
    uint32_t used = 0;
    for (int64_t end = 0; end < 2 * pass->length; end++) {
        uint32_t vertex = vertex_of(candidate, pass, end / 2, (int)(end % 2));
        if (vertex >= candidate->edit.offsets || is_used[vertex]) continue;
        is_used[vertex] = true;
        if (label) label[vertex] = used;
        used++;
    }
    return used;
}

enum relabelling { IN_ORDER_OF_APPEARANCE, WITHOUT_ISOLATED_VERTICES };

static bool relabel(struct candidate *candidate, uint64_t way) {
    const struct pass *pass = pass_at_cursor(candidate);
    uint32_t *label = begin_renumbering(candidate, pass->vertices);
    size_t vertices = candidate->edit.offsets;
    bool *is_used = FFWD_TAKE(&candidate->scratch, bool, vertices);
    if (!label || !is_used) return false;
    if (way == IN_ORDER_OF_APPEARANCE) {
        uint32_t next_label = mark_vertices(candidate, is_used, label);
        for (uint32_t vertex = 0; vertex < vertices; vertex++)
            if (!is_used[vertex]) label[vertex] = next_label++;
        candidate->edit.renumbered = label;
        return true;
    }
    mark_vertices(candidate, is_used, NULL);
    for (uint32_t vertex = 1; vertex < vertices; vertex++)
        if (!is_used[vertex]) label[vertex] = vertex - 1;
    *value_at(candidate->edited, pass->vertices) = end_renumbering(candidate, label, true);
    return true;
}

bool relabel_vertices(struct candidate *candidate, struct cursor *next) {
    const struct pass *pass = pass_at_cursor(candidate);
    if (!pass) return false;
    if (!pass->vertices.node || pass->length == 0) return true;
    if (attempt(candidate, relabel, WITHOUT_ISOLATED_VERTICES))
        *next = candidate->cursor;
    else
        attempt(candidate, relabel, IN_ORDER_OF_APPEARANCE);
    return true;
}

static bool is_plain_list(const struct pass *pass) {
    return pass->location.node->sole && pass->counter.node;
}

/* The next list of the same kind whose length is its own, or NULL. */
static const struct pass *next_list(const struct candidate *candidate, const struct pass *from) {
    const struct pass *end = candidate->pass + candidate->passes;
    for (const struct pass *to = from + 1; to < end && to - from <= NEIGHBOURS; to++) {
        if (!is_plain_list(to)) continue;
        if (to->location.node->sole->kind != from->location.node->sole->kind) continue;
        if (to->counter.node != from->counter.node || to->counter.index != from->counter.index)
            return to;
    }
    return NULL;
}

static void resize_list(struct candidate *candidate, const struct pass *pass, int64_t change_by) {
    *value_at(candidate->edited, pass->location) += change_by;
    if (pass->location.node->is_free) return;
    wide before = *value_at(candidate->base, pass->counter);
    *value_at(candidate->edited, pass->counter) = wide_clamp(before + change_by);
}

/* Moves the last elements of a list to the front of the next. */
static bool move_to_next_list(struct candidate *candidate, uint64_t count) {
    const struct pass *from = pass_at_cursor(candidate);
    const struct pass *to = next_list(candidate, from);
    struct location first = candidate->cell[from->end_cell - count].location;
    const struct node *field = to->location.node->sole;
    resize_list(candidate, from, -(int64_t)count);
    resize_list(candidate, to, (int64_t)count);
    if (field == first.node) return true;
    size_t at = 0;
    for (size_t i = 0; i < to->location.index; i++)
        at += (size_t)candidate->base->column[to->location.node->id].value[i];
    column_drop(&candidate->edited->column[first.node->id], first.index, (size_t)count);
    if (!column_insert(&candidate->edited->column[field->id], at, value_at(candidate->base, first),
                       (size_t)count))
        candidate->scratch.failed = true;
    return !candidate->scratch.failed;
}

/* Moves them all, and deletes the row that the list was in. */
static bool merge_with_next_list(struct candidate *candidate, uint64_t count) {
    const struct pass *from = pass_at_cursor(candidate);
    if (from->around == SIZE_MAX) return false;
    const struct pass *around = &candidate->pass[from->around];
    if (!can_lose_rows(around) || !move_to_next_list(candidate, count)) return false;
    delete_from_pass(candidate, around, from->row, 1);
    return true;
}

bool merge_lists(struct candidate *candidate, struct cursor *next) {
    const struct pass *pass = pass_at_cursor(candidate);
    if (!pass) return false;
    if (!is_plain_list(pass) || pass->length == 0 || !next_list(candidate, pass)) return true;
    if (attempt(candidate, merge_with_next_list, (uint64_t)pass->length))
        *next = candidate->cursor;
    else
        search_amount(candidate, move_to_next_list, (uint64_t)pass->length);
    return true;
}

/* The cells in each row, if there are several rows and all have the same fields; else 0. */
static size_t row_width(const struct candidate *candidate, const struct pass *pass) {
    const struct node *sequence = pass->location.node;
    for (int id = sequence->id + 1; id <= sequence->last; id++) {
        const struct node *node = candidate->base->layout->node[id];
        if (node->kind == NODE_EITHER || is_length(node)) return 0;
    }
    size_t cells = pass->end_cell - pass->first_cell;
    if (pass->length <= 1 || cells % (size_t)pass->length != 0) return 0;
    return cells / (size_t)pass->length;
}

/* The cursor's step is the row. */
static const struct cell *row_at_cursor(const struct candidate *candidate, size_t width) {
    return candidate->cell + pass_at_cursor(candidate)->first_cell +
           (size_t)candidate->cursor.step * width;
}

static bool swap_with_later_row(struct candidate *candidate, uint64_t distance) {
    size_t width = row_width(candidate, pass_at_cursor(candidate));
    const struct cell *one = row_at_cursor(candidate, width);
    const struct cell *other = one + distance * width;
    for (size_t i = 0; i < width; i++) {
        *value_at(candidate->edited, one[i].location) =
            *value_at(candidate->base, other[i].location);
        *value_at(candidate->edited, other[i].location) =
            *value_at(candidate->base, one[i].location);
    }
    return true;
}

bool swap_rows(struct candidate *candidate, struct cursor *next) {
    const struct pass *pass = pass_at_cursor(candidate);
    if (!pass) return false;
    size_t width = row_width(candidate, pass);
    int64_t later_rows = pass->length - candidate->cursor.step - 1;
    if (width == 0 || later_rows <= 0) return true;
    *next = next_step(candidate);
    const struct cell *row = row_at_cursor(candidate, width);
    wide rank = rank_of(*value_at(candidate->base, row->location));
    for (int64_t distance = 1; distance <= FFWD_MIN(later_rows, NEIGHBOURS); distance++) {
        wide later_rank =
            rank_of(*value_at(candidate->base, row[(size_t)distance * width].location));
        bool may_be_simpler = later_rank < rank || (later_rank == rank && width > 1);
        if (may_be_simpler) attempt(candidate, swap_with_later_row, (uint64_t)distance);
    }
    return true;
}
