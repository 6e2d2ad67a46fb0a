/* The moves that delete an input's rows: plainly, with the numbers that refer to them closed up,
 * or by contracting edges. */
#include "layout/shrink/moves.h"

enum {
    MOST_OFFSETS = 1 << 25, /* in a table for renumbering */
    FEW_ROWS = 8
};

void delete_from_pass(struct candidate *candidate, const struct pass *pass, int64_t at,
                      int64_t count) {
    candidate->edit.counter = pass->counter;
    candidate->edit.sequence = pass->location.node;
    candidate->edit.at = at;
    candidate->edit.count = count;
    if (pass->location.node->is_free) return;
    wide before = *value_at(candidate->base, pass->counter);
    *value_at(candidate->edited, pass->counter) = wide_clamp(before - count);
}

uint32_t *begin_renumbering(struct candidate *candidate, struct location bound) {
    int64_t offsets = *value_at(candidate->base, bound);
    candidate->edit.bound = bound;
    candidate->edit.offsets = 0;
    if (offsets <= 0 || offsets >= MOST_OFFSETS) return NULL;
    uint32_t *leader = FFWD_TAKE(&candidate->scratch, uint32_t, (size_t)offsets);
    if (!leader) return NULL;
    for (uint32_t i = 0; i < offsets; i++) leader[i] = i;
    candidate->edit.offsets = (size_t)offsets;
    return leader;
}

uint32_t end_renumbering(struct candidate *candidate, uint32_t *leader, bool deletes_rows) {
    bool *gone = FFWD_TAKE(&candidate->scratch, bool, candidate->edit.offsets);
    uint32_t kept = 0;
    for (uint32_t i = 0; gone && i < candidate->edit.offsets; i++) {
        gone[i] = leader[i] != i;
        leader[i] = gone[i] ? leader[leader[i]] : kept++;
    }
    candidate->edit.renumbered = leader;
    candidate->edit.gone = deletes_rows ? gone : NULL;
    return kept;
}

/* The ends of an edge are the first two cells of its row. */
uint32_t vertex_of(const struct candidate *candidate, const struct pass *pass, int64_t edge,
                   int side) {
    const struct cell *first_row = &candidate->cell[pass->first_cell];
    const int64_t *column = value_at(candidate->base, first_row[side].location);
    return (uint32_t)(column[(size_t)edge * pass->location.node->graph.stride] - first_row->least);
}

/* Deletes rows, and closes up the numbers that refer to them: by value in a permutation, and else
 * by their place. */
static bool delete_and_close_up(struct candidate *candidate, int64_t at, int64_t count) {
    const struct pass *pass = pass_at_cursor(candidate);
    const struct node *sole = pass->location.node->sole;
    bool goes_by_value = sole && sole->order == ORDER_DISTINCT;
    delete_from_pass(candidate, pass, at, count);
    if (pass->location.node->is_free) return true;
    uint32_t *leader = begin_renumbering(candidate, pass->counter);
    if (!leader) return !candidate->scratch.failed;
    int64_t offsets = (int64_t)candidate->edit.offsets;
    for (int64_t row = at; row < at + count; row++) {
        wide offset = row + offsets - pass->length;
        if (goes_by_value) {
            const struct cell *cell = &candidate->cell[pass->first_cell + (size_t)row];
            offset = (wide)*value_at(candidate->base, cell->location) - cell->least;
        }
        if (offset < 0) continue;
        /* Offset 0 has no lower one to lead to, so the first offset that stays goes instead. */
        offset = FFWD_MAX(offset, 1);
        while (offset < offsets && leader[offset] != offset) offset++;
        if (offset < offsets) leader[offset] = (uint32_t)offset - 1;
    }
    return end_renumbering(candidate, leader, false) > 0;
}

/* In the changes that follow, the cursor's step counts the rows at the end that are kept. */
static int64_t first_to_delete(const struct candidate *candidate, uint64_t count) {
    return pass_at_cursor(candidate)->length - candidate->cursor.step - (int64_t)count;
}

static bool delete_plainly(struct candidate *candidate, uint64_t count) {
    delete_from_pass(candidate, pass_at_cursor(candidate), first_to_delete(candidate, count),
                     (int64_t)count);
    return true;
}

static bool delete_with_references(struct candidate *candidate, uint64_t count) {
    return delete_and_close_up(candidate, first_to_delete(candidate, count), (int64_t)count);
}

/* Deletes edges, and joins the two ends of each into one vertex. */
static bool contract(struct candidate *candidate, uint64_t count) {
    const struct pass *pass = pass_at_cursor(candidate);
    delete_plainly(candidate, count);
    uint32_t *leader = begin_renumbering(candidate, pass->vertices);
    if (!leader) return false;
    for (int64_t edge = candidate->edit.at; edge < candidate->edit.at + (int64_t)count; edge++) {
        uint32_t from = vertex_of(candidate, pass, edge, 0);
        uint32_t to = vertex_of(candidate, pass, edge, 1);
        if (FFWD_MAX(from, to) >= candidate->edit.offsets) return false;
        from = find_leader(leader, from);
        to = find_leader(leader, to);
        leader[FFWD_MAX(from, to)] = FFWD_MIN(from, to);
    }
    *value_at(candidate->edited, pass->vertices) = end_renumbering(candidate, leader, true);
    return true;
}

static bool delete_head(struct candidate *candidate, uint64_t count) {
    return delete_and_close_up(candidate, 0, (int64_t)count);
}

/* The quickest way down from a large input: as much of the tail as can go at step 0, and as much of
 * the head at step 1. */
bool delete_ends(struct candidate *candidate, struct cursor *next) {
    const struct pass *pass = pass_at_cursor(candidate);
    if (!pass) return false;
    if (!can_lose_rows(pass) || pass->vertices.node || pass->length <= FEW_ROWS) return true;
    bool is_at_tail = candidate->cursor.step == 0;
    if (is_at_tail) *next = next_step(candidate);
    bisect_amount(candidate, is_at_tail ? delete_plainly : delete_head, 0,
                  (uint64_t)pass->length + 1);
    return true;
}

/* Deleting either of two equal neighbours gives the same input. */
static bool equals_next_row(const struct candidate *candidate, const struct pass *pass,
                            int64_t row) {
    if (!pass->location.node->sole || row + 1 >= pass->length) return false;
    const int64_t *value =
        value_at(candidate->base, candidate->cell[pass->first_cell + (size_t)row].location);
    return value[0] == value[1];
}

/* The cursor goes from the last row to the first. Returns how many rows lie up to it and are worth
 * an attempt. */
static uint64_t sweep_to_next_row(const struct candidate *candidate, struct cursor *next) {
    const struct pass *pass = pass_at_cursor(candidate);
    int64_t rows = pass->length - candidate->cursor.step;
    if (!can_lose_rows(pass) || rows <= 0) return 0;
    if (rows > 1) *next = next_step(candidate);
    return equals_next_row(candidate, pass, rows - 1) ? 0 : (uint64_t)rows;
}

/* Returns whether any could go. Two are tried for a count that must stay even. */
static bool delete_as_many_as_can_go(struct candidate *candidate, change *delete, uint64_t rows) {
    for (uint64_t least = 1; least <= 2 && least <= rows; least++) {
        if (!attempt(candidate, delete, least)) continue;
        if (least < rows && !attempt(candidate, delete, rows))
            bisect_amount(candidate, delete, least, rows);
        return true;
    }
    return false;
}

bool delete_rows(struct candidate *candidate, struct cursor *next) {
    if (!pass_at_cursor(candidate)) return false;
    uint64_t rows = sweep_to_next_row(candidate, next);
    if (!delete_as_many_as_can_go(candidate, delete_with_references, rows))
        delete_as_many_as_can_go(candidate, delete_plainly, rows);
    return true;
}

bool contract_edges(struct candidate *candidate, struct cursor *next) {
    const struct pass *pass = pass_at_cursor(candidate);
    if (!pass) return false;
    if (pass->vertices.node)
        delete_as_many_as_can_go(candidate, contract, sweep_to_next_row(candidate, next));
    return true;
}
