/* The moves that bring values nearer zero: alone, in stretches, together and at each other's cost.
 */
#include "layout/moves.h"

enum {
    SIMPLEST_TRIED = 6, /* failures are rarely monotone, so these are tried one by one */
    NEARBY = 4,
    FEW_CELLS = 64, /* up to which values are tried in groups */
    PARTNERS = 6
};

static const struct cell *cell_at(const struct board *board) {
    return board->site.number < board->cells ? &board->cell[board->site.number] : NULL;
}

static int64_t value_of(const struct board *board, const struct cell *cell) {
    return *value_at(board->base, cell->spot);
}

/* How far a value is from the simplest in its range. */
static uint64_t height_of(const struct board *board, const struct cell *cell) {
    wide height = (wide)value_of(board, cell) - simplest_in(cell->least, cell->most);
    return (uint64_t)(height < 0 ? -height : height);
}

/* Counts and choices decide the structure, and other moves look after them. */
static bool is_plain(const struct cell *cell) {
    return is_field(cell->spot.node) && !cell->spot.node->is_count;
}

static void move_towards_zero(struct board *board, const struct cell *cell, uint64_t amount) {
    int64_t value = value_of(board, cell);
    *value_at(board->edited, cell->spot) = (int64_t)(value < 0 ? FFWD_MIN((wide)value + amount, 0)
                                                               : FFWD_MAX((wide)value - amount, 0));
}

/* Sets a whole field to its simplest, or with `halves` every field to half. */
static bool flatten_field(struct board *board, uint64_t halves) {
    const struct layout *layout = board->base->layout;
    for (int i = 0; i < layout->fields; i++) {
        struct column *column = input_field(board->edited, i);
        if (layout->field[i]->is_count || (!halves && (size_t)i != board->site.number)) continue;
        for (size_t row = 0; row < column->count; row++)
            column->value[row] = halves ? column->value[row] / (INT64_C(1) << halves) : 0;
    }
    return true;
}

bool flatten_fields(struct board *board, struct site *next) {
    enum { MOST_HALVINGS = 62 };
    size_t fields = (size_t)board->base->layout->fields;
    (void)next;
    if (board->site.number < fields) attempt(board, flatten_field, 0);
    if (board->site.number == fields && attempt(board, flatten_field, 1))
        bisect_amount(board, flatten_field, 1, MOST_HALVINGS + 1);
    return board->site.number <= fields;
}

static bool flatten_stretch(struct board *board, uint64_t count) {
    for (const struct cell *cell = cell_at(board); count-- > 0; cell++)
        if (is_plain(cell)) *value_at(board->edited, cell->spot) = 0;
    return true;
}

bool flatten_stretches(struct board *board, struct site *next) {
    const struct cell *cell = cell_at(board);
    if (!cell || !is_plain(cell) || height_of(board, cell) == 0 ||
        !attempt(board, flatten_stretch, 1))
        return cell;
    uint64_t left = board->cells - board->site.number;
    uint64_t good = 1;
    while (2 * good <= left && attempt(board, flatten_stretch, 2 * good)) good *= 2;
    next->number = board->site.number + (size_t)good;
    return true;
}

static bool make_own_move(struct board *board, uint64_t number) {
    enum own_move result = board->simplify(board->edited, (size_t)number);
    board->exhausted = result == MOVES_EXHAUSTED;
    board->scratch.failed |=
        result == MOVE_OUT_OF_MEMORY || (result == MOVE_MADE && !input_settle(board->edited));
    return result == MOVE_MADE && !board->scratch.failed;
}

/* A move that works is tried again, but not for ever: one that gains little would creep. */
bool make_own_moves(struct board *board, struct site *next) {
    enum { MOST_REPEATS = 48 };
    board->exhausted = false;
    if (board->simplify && attempt(board, make_own_move, board->site.number) &&
        board->site.row < MOST_REPEATS)
        *next = (struct site){board->site.number, board->site.row + 1};
    return board->simplify && !board->exhausted;
}

enum group { GROUP_EQUAL, GROUP_NEARBY, GROUP_BEYOND, GROUPS };

static bool is_in_group(const struct board *board, const struct cell *cell) {
    wide own = value_of(board, cell_at(board));
    wide beyond = own < 0 ? own - value_of(board, cell) : value_of(board, cell) - own;
    if (cell->spot.node->kind != cell_at(board)->spot.node->kind || height_of(board, cell) == 0)
        return false;
    if (cell->spot.node->is_count && board->site.row != GROUP_BEYOND) return false;
    return beyond >= 0 && (board->site.row == GROUP_BEYOND ||
                           beyond <= (board->site.row == GROUP_NEARBY ? NEARBY : 0));
}

static bool lower_group(struct board *board, uint64_t amount) {
    for (const struct cell *cell = board->cell; cell < board->cell + board->cells; cell++)
        if (is_in_group(board, cell)) move_towards_zero(board, cell, amount);
    return true;
}

/* Lowers a value with those equal to it, with those just beyond it, or with all beyond it. */
bool lower_together(struct board *board, struct site *next) {
    const struct cell *own = cell_at(board);
    if (!own || board->cells > FEW_CELLS) return false;
    if (!is_plain(own)) return true;
    if (board->site.row + 1 < GROUPS)
        *next = (struct site){board->site.number, board->site.row + 1};
    size_t members = 0;
    for (const struct cell *cell = board->cell; cell < board->cell + board->cells; cell++)
        members += is_in_group(board, cell);
    if (members > 1) search_amount(board, lower_group, height_of(board, own));
    return true;
}

static bool lower(struct board *board, uint64_t amount) {
    move_towards_zero(board, cell_at(board), amount);
    return true;
}

/* Sets the value that has that rank among those nearest the simplest, or the value's opposite. */
static bool set_simple(struct board *board, uint64_t rank) {
    const struct cell *cell = cell_at(board);
    if (cell->spot.node->kind == NODE_EITHER) {
        board->edit.choice = cell->spot;
        board->edit.chosen = (int64_t)rank;
        return (int64_t)rank < value_of(board, cell);
    }
    wide step = cell->least < 0 && cell->most > 0 ? (wide)(rank + 1) / 2 * (rank % 2 ? 1 : -1)
                : cell->most > 0                  ? (wide)rank
                                                  : -(wide)rank;
    wide value = rank == SIMPLEST_TRIED ? -(wide)value_of(board, cell)
                                        : simplest_in(cell->least, cell->most) + step;
    *value_at(board->edited, cell->spot) = wide_clamp(value);
    return value >= cell->least && value <= cell->most &&
           rank_of(wide_clamp(value)) < rank_of(value_of(board, cell));
}

/* Finds the number of bits first. Later rounds only look whether anything has come loose. */
static void search_height(struct board *board, uint64_t height) {
    if (board->round > 0 && !attempt(board, lower, 1) && !attempt(board, lower, 2) &&
        !attempt(board, lower, height / 2))
        return;
    int passes = 1;
    int fails = 1;
    while (fails < 64 && height >> fails) fails++;
    uint64_t good = 0;
    while (fails - passes > 1) {
        int bits = (passes + fails) / 2;
        uint64_t amount = height - FFWD_MIN((UINT64_C(1) << bits) + 1, height);
        if (amount == 0 || attempt(board, lower, amount)) {
            fails = bits;
            good = amount;
        } else {
            passes = bits;
        }
    }
    uint64_t bad = height - FFWD_MIN(UINT64_C(1) << passes, height - 1);
    if (bad > good) bisect_amount(board, lower, good, bad);
}

bool lower_values(struct board *board, struct site *next) {
    const struct cell *cell = cell_at(board);
    uint64_t height = cell ? height_of(board, cell) : 0;
    if (height == 0) return cell;
    for (uint64_t rank = 0; rank < SIMPLEST_TRIED; rank++)
        if (attempt(board, set_simple, rank)) return true;
    if (cell->spot.node->kind == NODE_EITHER) return true;
    if (value_of(board, cell) < 0 && attempt(board, set_simple, SIMPLEST_TRIED))
        *next = board->site;
    else if (height > 2)
        search_height(board, height);
    return true;
}

static const struct cell *partner_of(const struct board *board) {
    int64_t skipped = board->site.row / 2;
    for (const struct cell *cell = cell_at(board) + 1; cell < board->cell + board->cells; cell++)
        if (is_plain(cell) && cell->spot.node->kind == cell_at(board)->spot.node->kind &&
            skipped-- == 0)
            return cell;
    return NULL;
}

/* Keeps the difference of two values, or their sum. The sum of all of one may wrap round. */
static bool lower_pair(struct board *board, uint64_t amount) {
    const struct cell *own = cell_at(board);
    const struct cell *partner = partner_of(board);
    move_towards_zero(board, own, amount);
    wide moved = (wide)*value_at(board->edited, own->spot) - value_of(board, own);
    wide value = value_of(board, partner) + (board->site.row % 2 ? moved : -moved);
    wide span = (wide)partner->most - partner->least + 1;
    bool wraps = amount == height_of(board, own) && (span & (span - 1)) == 0;
    if (wraps && (value < partner->least || value > partner->most))
        value += value < partner->least ? span : -span;
    *value_at(board->edited, partner->spot) = wide_clamp(value);
    return value >= partner->least && value <= partner->most;
}

bool lower_pairs(struct board *board, struct site *next) {
    const struct cell *own = cell_at(board);
    if (!own || board->cells > FEW_CELLS) return false;
    if (!is_plain(own) || !partner_of(board)) return true;
    if (board->site.row + 1 < 2 * PARTNERS)
        *next = (struct site){board->site.number, board->site.row + 1};
    search_amount(board, lower_pair, height_of(board, own));
    return true;
}
