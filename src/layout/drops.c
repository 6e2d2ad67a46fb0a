/* The moves that change an input's structure: its rows, its lists and its vertices. */
#include "layout/moves.h"

/* Renumbering takes a table, so it is for bounds that are not far above the input's own size. */
enum { MOST_OFFSETS = 1 << 25, NEIGHBOURS = 8 };

static const struct pass *pass_at(const struct board *board) {
    return board->site.number < board->passes ? &board->pass[board->site.number] : NULL;
}

static void cut_rows(struct board *board, const struct pass *pass, int64_t at, int64_t count) {
    board->edit.counter = pass->counter;
    board->edit.sequence = pass->spot.node;
    board->edit.at = at;
    board->edit.count = count;
    if (!pass->spot.node->is_free)
        *value_at(board->edited, pass->counter) =
            wide_clamp((wide)*value_at(board->base, pass->counter) - count);
}

/* Starts a renumbering of what `bound` bounds, in which each offset leads to itself. */
static uint32_t *begin_renumbering(struct board *board, struct spot bound) {
    int64_t offsets = *value_at(board->base, bound);
    uint32_t *leader = offsets > 0 && offsets < MOST_OFFSETS
                           ? FFWD_TAKE(&board->scratch, uint32_t, (size_t)offsets)
                           : NULL;
    for (uint32_t i = 0; leader && i < offsets; i++) leader[i] = i;
    board->edit.offsets = leader ? (size_t)offsets : 0;
    board->edit.bound = bound;
    return leader;
}

/* Each offset that leads to a lower one is gone, and the rest close up. Returns how many remain. */
static uint32_t end_renumbering(struct board *board, uint32_t *leader, bool takes_rows) {
    bool *gone = FFWD_TAKE(&board->scratch, bool, board->edit.offsets);
    uint32_t kept = 0;
    for (uint32_t i = 0; gone && i < board->edit.offsets; i++) {
        gone[i] = leader[i] != i;
        leader[i] = gone[i] ? leader[leader[i]] : kept++;
    }
    board->edit.renumbered = leader;
    board->edit.gone = takes_rows ? gone : NULL;
    return kept;
}

/* Drops rows as they are. */
static bool drop_plainly(struct board *board, uint64_t count) {
    const struct pass *pass = pass_at(board);
    cut_rows(board, pass, pass->length - board->site.row - (int64_t)count, (int64_t)count);
    return true;
}

/* Drops rows, and closes up the numbers that refer to them: by value in a permutation, else by
 * position. */
static bool drop_and_renumber(struct board *board, uint64_t count) {
    const struct pass *pass = pass_at(board);
    const struct node *sole = pass->spot.node->sole;
    drop_plainly(board, count);
    uint32_t *leader = pass->spot.node->is_free ? NULL : begin_renumbering(board, pass->counter);
    int64_t offsets = (int64_t)board->edit.offsets;
    if (!leader) return !board->scratch.failed;
    for (int64_t row = board->edit.at; row < board->edit.at + (int64_t)count; row++) {
        const struct cell *cell = sole && sole->order == ORDER_DISTINCT
                                      ? &board->cell[pass->first_cell + (size_t)row]
                                      : NULL;
        wide offset = cell ? (wide)*value_at(board->base, cell->spot) - cell->least
                           : row + offsets - pass->length;
        /* The lowest has none to lead to, so the first that stays goes in its place. */
        while (offset >= 0 && offset < offsets && (offset == 0 || leader[offset] != offset))
            offset++;
        if (offset > 0 && offset < offsets) leader[offset] = (uint32_t)offset - 1;
    }
    return end_renumbering(board, leader, false) > 0;
}

static bool drop_head(struct board *board, uint64_t count) {
    int64_t row = board->site.row;
    board->site.row = pass_at(board)->length - (int64_t)count;
    bool dropped = drop_and_renumber(board, count);
    board->site.row = row;
    return dropped;
}

static bool can_cut(const struct pass *pass) {
    return pass->counter.node && pass->length > 0;
}

/* The quickest way down from a large input: as much of the tail as can go, then of the head. */
bool drop_ends(struct board *board, struct site *next) {
    const struct pass *pass = pass_at(board);
    if (!pass || !can_cut(pass) || pass->vertices.node || pass->length <= NEIGHBOURS) return pass;
    if (board->site.row == 0) *next = (struct site){board->site.number, 1};
    bisect_amount(board, board->site.row ? drop_head : drop_plainly, 0, (uint64_t)pass->length + 1);
    return true;
}

static bool repeats_last_row(const struct board *board, const struct pass *pass, int64_t row) {
    if (!pass->spot.node->sole || row + 1 >= pass->length) return false;
    const int64_t *value = value_at(board->base, board->cell[pass->first_cell + (size_t)row].spot);
    return value[0] == value[1];
}

/* Goes from the last row to the first, and takes away as many as can go at each. */
static bool sweep_rows(struct board *board, struct site *next, change *first_way,
                       change *second_way) {
    const struct pass *pass = pass_at(board);
    int64_t left = pass->length - board->site.row;
    if (left <= 0) return true;
    if (left > 1) *next = (struct site){board->site.number, board->site.row + 1};
    if (repeats_last_row(board, pass, left - 1)) return true;
    for (change *way = first_way; way; way = way == second_way ? NULL : second_way) {
        uint64_t least = attempt(board, way, 1) ? 1 : left > 1 && attempt(board, way, 2) ? 2 : 0;
        if (least == 0) continue;
        if ((int64_t)least < left && !attempt(board, way, (uint64_t)left))
            bisect_amount(board, way, least, (uint64_t)left);
        break;
    }
    return true;
}

bool drop_rows(struct board *board, struct site *next) {
    const struct pass *pass = pass_at(board);
    return pass && (!can_cut(pass) || sweep_rows(board, next, drop_and_renumber, drop_plainly));
}

/* The ends of an edge are the first two cells of its row. */
static const int64_t *edge_end(const struct board *board, const struct input *input,
                               const struct pass *pass, int64_t edge, int side) {
    struct spot first = board->cell[pass->first_cell + (size_t)side].spot;
    return value_at(input, first) + (size_t)edge * pass->spot.node->graph.stride;
}

static bool contract(struct board *board, uint64_t count) {
    const struct pass *pass = pass_at(board);
    drop_plainly(board, count);
    uint32_t *leader = begin_renumbering(board, pass->vertices);
    if (!leader) return false;
    int64_t least = board->cell[pass->first_cell].least;
    for (int64_t edge = board->edit.at; edge < board->edit.at + (int64_t)count; edge++) {
        uint32_t from =
            find_leader(leader, (uint32_t)(*edge_end(board, board->base, pass, edge, 0) - least));
        uint32_t to =
            find_leader(leader, (uint32_t)(*edge_end(board, board->base, pass, edge, 1) - least));
        leader[FFWD_MAX(from, to)] = FFWD_MIN(from, to);
    }
    *value_at(board->edited, pass->vertices) = end_renumbering(board, leader, true);
    return true;
}

bool contract_edges(struct board *board, struct site *next) {
    const struct pass *pass = pass_at(board);
    return pass &&
           (!can_cut(pass) || !pass->vertices.node || sweep_rows(board, next, contract, NULL));
}

/* Numbers the vertices as they first appear. With `drops` it leaves out those that never do. */
static bool relabel(struct board *board, uint64_t drops) {
    const struct pass *pass = pass_at(board);
    uint32_t *label = begin_renumbering(board, pass->vertices);
    bool *seen = label ? FFWD_TAKE(&board->scratch, bool, board->edit.offsets) : NULL;
    if (!seen) return false;
    uint32_t used = 0;
    for (int64_t i = 0; i < 2 * pass->length; i++) {
        int64_t vertex = *edge_end(board, board->base, pass, i / 2, (int)(i % 2)) -
                         board->cell[pass->first_cell].least;
        if (!seen[vertex] && !drops) label[vertex] = used++;
        seen[vertex] = true;
    }
    for (uint32_t vertex = 0; vertex < board->edit.offsets; vertex++)
        if (!seen[vertex]) label[vertex] = drops ? FFWD_MAX(vertex, 1) - 1 : used++;
    board->edit.renumbered = label;
    if (drops) *value_at(board->edited, pass->vertices) = end_renumbering(board, label, true);
    return true;
}

bool relabel_vertices(struct board *board, struct site *next) {
    const struct pass *pass = pass_at(board);
    if (pass && pass->vertices.node && pass->length > 0 && attempt(board, relabel, 1))
        *next = board->site;
    else if (pass && pass->vertices.node && pass->length > 0)
        attempt(board, relabel, 0);
    return pass;
}

static bool is_plain_list(const struct pass *pass) {
    return pass->spot.node->sole && pass->counter.node;
}

/* The next list of the same kind whose length is its own, or NULL. */
static const struct pass *next_list(const struct board *board, const struct pass *from) {
    for (const struct pass *to = from + 1;
         to < board->pass + board->passes && to <= from + NEIGHBOURS; to++)
        if (is_plain_list(to) && to->spot.node->sole->kind == from->spot.node->sole->kind &&
            (to->counter.node != from->counter.node || to->counter.index != from->counter.index))
            return to;
    return NULL;
}

static void resize_list(struct board *board, const struct pass *pass, int64_t change_by) {
    *value_at(board->edited, pass->spot) += change_by;
    if (!pass->spot.node->is_free)
        *value_at(board->edited, pass->counter) =
            wide_clamp((wide)*value_at(board->base, pass->counter) + change_by);
}

/* Moves the last elements of a list to the front of the next. */
static bool pass_on(struct board *board, uint64_t count) {
    const struct pass *from = pass_at(board);
    const struct pass *to = next_list(board, from);
    struct spot first = board->cell[from->end_cell - count].spot;
    const struct node *field = to->spot.node->sole;
    resize_list(board, from, -(int64_t)count);
    resize_list(board, to, (int64_t)count);
    if (field == first.node) return true;
    size_t at = 0;
    for (size_t i = 0; i < to->spot.index; i++)
        at += (size_t)board->base->column[to->spot.node->id].value[i];
    column_drop(&board->edited->column[first.node->id], first.index, (size_t)count);
    board->scratch.failed |= !column_insert(&board->edited->column[field->id], at,
                                            value_at(board->base, first), (size_t)count);
    return !board->scratch.failed;
}

/* Moves them all, and drops the row that the list was in. */
static bool merge(struct board *board, uint64_t count) {
    const struct pass *from = pass_at(board);
    if (from->around == SIZE_MAX || !can_cut(&board->pass[from->around]) || !pass_on(board, count))
        return false;
    cut_rows(board, &board->pass[from->around], from->row, 1);
    return true;
}

bool merge_lists(struct board *board, struct site *next) {
    const struct pass *pass = pass_at(board);
    if (!pass || !is_plain_list(pass) || pass->length == 0 || !next_list(board, pass)) return pass;
    if (attempt(board, merge, (uint64_t)pass->length))
        *next = board->site;
    else
        search_amount(board, pass_on, (uint64_t)pass->length);
    return true;
}

/* Cells in each row, if all rows have the same fields; else 0. */
static size_t row_width(const struct board *board, const struct pass *pass) {
    const struct node *sequence = pass->spot.node;
    for (int id = sequence->id + 1; id <= sequence->last; id++) {
        const struct node *node = board->base->layout->node[id];
        if (node->kind == NODE_EITHER || node->is_count || node->is_free) return 0;
    }
    size_t cells = pass->end_cell - pass->first_cell;
    return pass->length > 1 && cells % (size_t)pass->length == 0 ? cells / (size_t)pass->length : 0;
}

static bool swap(struct board *board, uint64_t distance) {
    const struct pass *pass = pass_at(board);
    size_t width = row_width(board, pass);
    const struct cell *one = board->cell + pass->first_cell + (size_t)board->site.row * width;
    for (const struct cell *cell = one; cell < one + width; cell++) {
        *value_at(board->edited, cell->spot) = *value_at(board->base, cell[distance * width].spot);
        *value_at(board->edited, cell[distance * width].spot) = *value_at(board->base, cell->spot);
    }
    return true;
}

bool swap_rows(struct board *board, struct site *next) {
    const struct pass *pass = pass_at(board);
    size_t width = pass ? row_width(board, pass) : 0;
    if (width == 0 || board->site.row + 1 >= pass->length) return pass;
    const struct cell *own = board->cell + pass->first_cell + (size_t)board->site.row * width;
    *next = (struct site){board->site.number, board->site.row + 1};
    for (int64_t distance = 1; distance <= NEIGHBOURS && board->site.row + distance < pass->length;
         distance++) {
        wide other = rank_of(*value_at(board->base, own[(size_t)distance * width].spot));
        wide first = rank_of(*value_at(board->base, own->spot));
        if (other < first || (other == first && width > 1))
            attempt(board, swap, (uint64_t)distance);
    }
    return true;
}
