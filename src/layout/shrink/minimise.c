/* The moves that bring values nearer zero: whole fields, stretches of values, groups of them, one
 * at a time, and in pairs. */
#include "layout/shrink/moves.h"

enum {
    SIMPLEST_TRIED = 6, /* failures are rarely monotone, so these are tried one by one */
    NEARBY = 4,
    FEW_CELLS = 64, /* up to which values are tried in groups and pairs */
    PARTNERS = 6
};

/* NULL past the last. */
static const struct cell *cell_at_cursor(const struct candidate *candidate) {
    size_t item = candidate->cursor.item;
    return item < candidate->cells ? &candidate->cell[item] : NULL;
}

static int64_t value_of(const struct candidate *candidate, const struct cell *cell) {
    return *value_at(candidate->base, cell->location);
}

/* How far a value is from the simplest in its range. */
static uint64_t excess_of(const struct candidate *candidate, const struct cell *cell) {
    wide excess = (wide)value_of(candidate, cell) - simplest_in(cell->least, cell->most);
    return (uint64_t)(excess < 0 ? -excess : excess);
}

/* Counts and choices decide the structure, and other moves look after them. */
static bool is_plain(const struct cell *cell) {
    return is_field(cell->location.node) && !cell->location.node->is_count;
}

static void move_towards_zero(struct candidate *candidate, const struct cell *cell,
                              uint64_t amount) {
    wide value = value_of(candidate, cell);
    value = value < 0 ? FFWD_MIN(value + amount, 0) : FFWD_MAX(value - amount, 0);
    *value_at(candidate->edited, cell->location) = (int64_t)value;
}

/* The repair then moves each value to the simplest in its range. */
static bool zero_field(struct candidate *candidate, uint64_t field) {
    struct column *column = input_field(candidate->edited, (int)field);
    if (candidate->base->layout->field[field]->is_count) return false;
    for (size_t row = 0; row < column->count; row++) column->value[row] = 0;
    return true;
}

static bool halve_all_fields(struct candidate *candidate, uint64_t times) {
    const struct layout *layout = candidate->base->layout;
    for (int field = 0; field < layout->fields; field++) {
        struct column *column = input_field(candidate->edited, field);
        if (layout->field[field]->is_count) continue;
        for (size_t row = 0; row < column->count; row++) column->value[row] /= INT64_C(1) << times;
    }
    return true;
}

/* Sets each field to zero in turn. One item past the last field, it halves them all together. */
bool zero_fields(struct candidate *candidate, struct cursor *next) {
    enum { MOST_HALVINGS = 62 };
    size_t fields = (size_t)candidate->base->layout->fields;
    size_t item = candidate->cursor.item;
    (void)next;
    if (item < fields) attempt(candidate, zero_field, item);
    if (item == fields && attempt(candidate, halve_all_fields, 1))
        bisect_amount(candidate, halve_all_fields, 1, MOST_HALVINGS + 1);
    return item <= fields;
}

static bool zero_stretch(struct candidate *candidate, uint64_t count) {
    const struct cell *first = cell_at_cursor(candidate);
    for (const struct cell *cell = first; cell < first + count; cell++)
        if (is_plain(cell)) *value_at(candidate->edited, cell->location) = 0;
    return true;
}

/* Sets the values from the cursor on to zero, twice as many each time. */
bool zero_stretches(struct candidate *candidate, struct cursor *next) {
    const struct cell *cell = cell_at_cursor(candidate);
    if (!cell) return false;
    if (!is_plain(cell) || excess_of(candidate, cell) == 0) return true;
    if (!attempt(candidate, zero_stretch, 1)) return true;
    uint64_t cells_left = candidate->cells - candidate->cursor.item;
    uint64_t zeroed = 1;
    while (2 * zeroed <= cells_left && attempt(candidate, zero_stretch, 2 * zeroed)) zeroed *= 2;
    next->item = candidate->cursor.item + (size_t)zeroed;
    return true;
}

static bool make_own_move(struct candidate *candidate, uint64_t number) {
    enum own_move result = candidate->simplify(candidate->edited, (size_t)number);
    if (result == MOVE_MADE && !input_settle(candidate->edited)) result = MOVE_OUT_OF_MEMORY;
    if (result == MOVE_OUT_OF_MEMORY) candidate->scratch.failed = true;
    candidate->own_moves_are_exhausted = result == MOVES_EXHAUSTED;
    return result == MOVE_MADE;
}

/* A move that works is tried again, but not for ever: one that gains little would creep. */
bool make_own_moves(struct candidate *candidate, struct cursor *next) {
    enum { MOST_REPEATS = 48 };
    if (!candidate->simplify) return false;
    candidate->own_moves_are_exhausted = false;
    bool has_gained = attempt(candidate, make_own_move, candidate->cursor.item);
    if (has_gained && candidate->cursor.step < MOST_REPEATS) *next = next_step(candidate);
    return !candidate->own_moves_are_exhausted;
}

/* The values that go down with the one at the cursor. The cursor's step says which. */
enum group { GROUP_EQUAL, GROUP_NEARBY, GROUP_ALL_FURTHER, GROUPS };

static bool is_in_group(const struct candidate *candidate, const struct cell *cell) {
    const struct cell *leader = cell_at_cursor(candidate);
    enum group group = (enum group)candidate->cursor.step;
    if (cell->location.node->kind != leader->location.node->kind) return false;
    if (excess_of(candidate, cell) == 0) return false;
    wide further_from_zero = (wide)value_of(candidate, cell) - value_of(candidate, leader);
    if (value_of(candidate, leader) < 0) further_from_zero = -further_from_zero;
    if (further_from_zero < 0) return false;
    if (group == GROUP_ALL_FURTHER) return true;
    if (cell->location.node->is_count) return false;
    return further_from_zero <= (group == GROUP_NEARBY ? NEARBY : 0);
}

static bool lower_group(struct candidate *candidate, uint64_t amount) {
    for (const struct cell *cell = candidate->cell; cell < candidate->cell + candidate->cells;
         cell++)
        if (is_in_group(candidate, cell)) move_towards_zero(candidate, cell, amount);
    return true;
}

bool minimise_groups(struct candidate *candidate, struct cursor *next) {
    const struct cell *leader = cell_at_cursor(candidate);
    if (!leader || candidate->cells > FEW_CELLS) return false;
    if (!is_plain(leader)) return true;
    if (candidate->cursor.step + 1 < GROUPS) *next = next_step(candidate);
    size_t members = 0;
    for (const struct cell *cell = candidate->cell; cell < candidate->cell + candidate->cells;
         cell++)
        members += is_in_group(candidate, cell);
    if (members > 1) search_amount(candidate, lower_group, excess_of(candidate, leader));
    return true;
}

static bool lower_value(struct candidate *candidate, uint64_t amount) {
    move_towards_zero(candidate, cell_at_cursor(candidate), amount);
    return true;
}

/* False unless the value is in the cell's range, and simpler than the one that it has. */
static bool set_if_simpler(struct candidate *candidate, wide value) {
    const struct cell *cell = cell_at_cursor(candidate);
    if (value < cell->least || value > cell->most) return false;
    *value_at(candidate->edited, cell->location) = (int64_t)value;
    return rank_of((int64_t)value) < rank_of(value_of(candidate, cell));
}

/* Sets the value that comes at that place, from 0, when its range is ordered by simplicity. */
static bool set_simple_value(struct candidate *candidate, uint64_t place) {
    const struct cell *cell = cell_at_cursor(candidate);
    if (cell->most <= 0) return set_if_simpler(candidate, (wide)cell->most - place);
    if (cell->least >= 0) return set_if_simpler(candidate, (wide)cell->least + place);
    wide magnitude = (wide)(place + 1) / 2;
    return set_if_simpler(candidate, place % 2 == 1 ? magnitude : -magnitude);
}

static bool negate_value(struct candidate *candidate, uint64_t unused) {
    (void)unused;
    return set_if_simpler(candidate, -(wide)value_of(candidate, cell_at_cursor(candidate)));
}

static bool set_earlier_choice(struct candidate *candidate, uint64_t choice) {
    const struct cell *cell = cell_at_cursor(candidate);
    candidate->edit.choice = cell->location;
    candidate->edit.chosen = (int64_t)choice;
    return (int64_t)choice < value_of(candidate, cell);
}

/* Bisects first for the number of bits that the excess needs, and then for the excess itself. */
static void search_excess(struct candidate *candidate, uint64_t excess) {
    int too_few_bits = 1;
    int enough_bits = 1;
    while (enough_bits < 64 && excess >> enough_bits) enough_bits++;
    uint64_t good = 0;
    while (enough_bits - too_few_bits > 1) {
        int bits = (too_few_bits + enough_bits) / 2;
        uint64_t amount = excess - FFWD_MIN((UINT64_C(1) << bits) + 1, excess);
        if (amount == 0 || attempt(candidate, lower_value, amount)) {
            enough_bits = bits;
            good = amount;
        } else {
            too_few_bits = bits;
        }
    }
    uint64_t bad = excess - FFWD_MIN(UINT64_C(1) << too_few_bits, excess - 1);
    if (bad > good) bisect_amount(candidate, lower_value, good, bad);
}

/* After the first round a value is at its least, unless another's change has freed it. */
static bool may_go_lower(struct candidate *candidate, uint64_t excess) {
    if (candidate->round == 0) return true;
    return attempt(candidate, lower_value, 1) || attempt(candidate, lower_value, 2) ||
           attempt(candidate, lower_value, excess / 2);
}

bool minimise_values(struct candidate *candidate, struct cursor *next) {
    const struct cell *cell = cell_at_cursor(candidate);
    if (!cell) return false;
    uint64_t excess = excess_of(candidate, cell);
    bool is_choice = cell->location.node->kind == NODE_EITHER;
    if (excess == 0) return true;
    for (uint64_t place = 0; place < SIMPLEST_TRIED; place++)
        if (attempt(candidate, is_choice ? set_earlier_choice : set_simple_value, place))
            return true;
    if (is_choice) return true;
    if (value_of(candidate, cell) < 0 && attempt(candidate, negate_value, 0))
        *next = candidate->cursor;
    else if (excess > 2 && may_go_lower(candidate, excess))
        search_excess(candidate, excess);
    return true;
}

/* The cursor's step goes over the next few partners, with two steps for each. */
static int64_t partner_number(const struct candidate *candidate) {
    return candidate->cursor.step / 2;
}

static bool keeps_sum(const struct candidate *candidate) {
    return candidate->cursor.step % 2 == 0;
}

/* NULL if there are not so many. */
static const struct cell *partner_at_cursor(const struct candidate *candidate) {
    const struct cell *own = cell_at_cursor(candidate);
    int64_t passed = 0;
    for (const struct cell *cell = own + 1; cell < candidate->cell + candidate->cells; cell++) {
        if (!is_plain(cell) || cell->location.node->kind != own->location.node->kind) continue;
        if (passed++ == partner_number(candidate)) return cell;
    }
    return NULL;
}

/* Lowers a value, and changes its partner so that their sum stays, or else their difference. In a
 * range of 2^k values the partner may wrap round, as the program's own arithmetic would. */
static bool lower_pair(struct candidate *candidate, uint64_t amount) {
    const struct cell *own = cell_at_cursor(candidate);
    const struct cell *partner = partner_at_cursor(candidate);
    move_towards_zero(candidate, own, amount);
    wide moved = (wide)*value_at(candidate->edited, own->location) - value_of(candidate, own);
    wide value = value_of(candidate, partner) + (keeps_sum(candidate) ? -moved : moved);
    wide span = (wide)partner->most - partner->least + 1;
    bool may_wrap = amount == excess_of(candidate, own) && (span & (span - 1)) == 0;
    if (may_wrap && value < partner->least)
        value += span;
    else if (may_wrap && value > partner->most)
        value -= span;
    *value_at(candidate->edited, partner->location) = wide_clamp(value);
    return value >= partner->least && value <= partner->most;
}

bool minimise_pairs(struct candidate *candidate, struct cursor *next) {
    const struct cell *own = cell_at_cursor(candidate);
    if (!own || candidate->cells > FEW_CELLS) return false;
    if (!is_plain(own) || !partner_at_cursor(candidate)) return true;
    if (candidate->cursor.step + 1 < 2 * PARTNERS) *next = next_step(candidate);
    search_amount(candidate, lower_pair, excess_of(candidate, own));
    return true;
}
