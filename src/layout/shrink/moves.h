/* The shrinker's moves, such as deleting rows or minimising a value.
 *
 * A move visits one position of the base input after another. At each it is ordinary code that
 * calls `attempt` and gets answers. An answer that is not known yet is false, and once it is known
 * the move is replayed at that position from its start. So a search needs no state of its own, and
 * nothing ever blocks. */
#ifndef FFWD_LAYOUT_SHRINK_MOVES_H
#define FFWD_LAYOUT_SHRINK_MOVES_H

#include "layout/shrink.h"
#include "layout/shrink/repair.h"

/* A move's position. */
struct cursor {
    size_t item;  /* a cell, a pass or a field, whichever the move goes by */
    int64_t step; /* from 0 at each item; each move says what it counts */
};

/* The input that a move starts from, and the copy that it edits. */
struct candidate {
    const struct input *base; /* it stays the same for as long as the cursor does */
    const struct cell *cell;  /* of the base */
    size_t cells;
    const struct pass *pass;
    size_t passes;
    struct cursor cursor;
    int round;
    simplifier *simplify;
    bool own_moves_are_exhausted;
    struct input *edited;
    struct edit edit;
    struct ffwd_arena scratch; /* its failure is a lack of memory */
    struct shrinker *shrinker;
};

/* Edits the copy by some amount. False if it cannot. */
typedef bool change(struct candidate *candidate, uint64_t amount);
/* Whether the changed input is valid and smaller, and still fails. */
bool attempt(struct candidate *candidate, change *apply, uint64_t amount);

/* The largest amount up to `most` that succeeds, if it looks as though any does; else 0. */
uint64_t search_amount(struct candidate *candidate, change *apply, uint64_t most);
/* The same between one that succeeds, or 0, and a larger one that does not. */
uint64_t bisect_amount(struct candidate *candidate, change *apply, uint64_t good, uint64_t bad);

/* Works at the cursor, and is false if that is past its last item. `next` comes as the following
 * item, and the move may change it. */
typedef bool move(struct candidate *candidate, struct cursor *next);

/* delete.c */
move delete_ends, delete_rows, contract_edges;
/* rearrange.c */
move merge_lists, relabel_vertices, swap_rows;
/* minimise.c */
move zero_fields, zero_stretches, make_own_moves, minimise_groups, minimise_values, minimise_pairs;

/* In the order in which they are tried. */
enum { MOVES = 12 };
extern move *const shrinking_moves[MOVES];
/* For tests, which show that each move is needed. */
void shrinker_leave_out(struct shrinker *shrinker, move *left_out);

/* What delete.c and rearrange.c share. */

/* Makes the edit delete rows of a pass, and lowers the number that counts them. */
void delete_from_pass(struct candidate *candidate, const struct pass *pass, int64_t at,
                      int64_t count);
/* Starts to renumber what `bound` bounds, with a table in which each offset leads to itself. NULL
 * if the table would be too large. */
uint32_t *begin_renumbering(struct candidate *candidate, struct location bound);
/* Each offset that leads to a lower one is gone, and the rest close up. Returns how many remain. */
uint32_t end_renumbering(struct candidate *candidate, uint32_t *leader, bool deletes_rows);
/* One end of an edge of the base, counted from 0. */
uint32_t vertex_of(const struct candidate *candidate, const struct pass *pass, int64_t edge,
                   int side);

/* NULL past the last. */
FFWD_INLINE const struct pass *pass_at_cursor(const struct candidate *candidate) {
    size_t item = candidate->cursor.item;
    return item < candidate->passes ? &candidate->pass[item] : NULL;
}

FFWD_INLINE struct cursor next_step(const struct candidate *candidate) {
    return (struct cursor){candidate->cursor.item, candidate->cursor.step + 1};
}

FFWD_INLINE int64_t *value_at(const struct input *input, struct location location) {
    return &input->column[location.node->id].value[location.index];
}

FFWD_INLINE bool can_lose_rows(const struct pass *pass) {
    return pass->counter.node && pass->length > 0;
}

/* A value's place in the order 0, 1, -1, 2, -2, ... */
FFWD_INLINE wide rank_of(int64_t value) {
    return value > 0 ? 2 * (wide)value - 1 : -2 * (wide)value;
}

#endif
