/* The shrinker's moves.
 *
 * A move goes over the sites of the base input. At each it is ordinary code that calls `attempt`
 * and gets answers. An answer that is not known yet is false, and once it is known the site is
 * played again from its start. So a search needs no state of its own, and nothing ever blocks. */
#ifndef FFWD_LAYOUT_MOVES_H
#define FFWD_LAYOUT_MOVES_H

#include "layout/shrink.h"

/* A move's place. `row` is its own to use, and is 0 at each new site. */
struct site {
    size_t number;
    int64_t row;
};

struct board {
    const struct input *base; /* it stays the same until the site is over */
    const struct cell *cell;
    size_t cells;
    const struct pass *pass;
    size_t passes;
    struct site site;
    int round;
    simplifier *simplify;
    /* What a change works on: a copy of the base. */
    struct input *edited;
    struct edit edit;
    struct ffwd_arena scratch; /* its failure is a lack of memory */
    bool exhausted;            /* a problem's own moves */
    struct shrinker *shrinker;
};

/* Edits the copy by some amount. False if it cannot. */
typedef bool change(struct board *board, uint64_t amount);
/* Whether the changed input is valid and smaller, and still fails. */
bool attempt(struct board *board, change *apply, uint64_t amount);

/* The largest amount up to `most` that succeeds, if it looks as though any does; else 0. */
uint64_t search_amount(struct board *board, change *apply, uint64_t most);
/* The same between one that succeeds, or 0, and a larger one that does not. */
uint64_t bisect_amount(struct board *board, change *apply, uint64_t good, uint64_t bad);

/* Plays the site and moves it on. False if there is no such site. */
typedef bool move(struct board *board, struct site *next);

/* drops.c */
move drop_ends, drop_rows, contract_edges, merge_lists, relabel_vertices, swap_rows;
/* lowering.c */
move flatten_fields, flatten_stretches, make_own_moves, lower_together, lower_values, lower_pairs;

FFWD_INLINE int64_t *value_at(const struct input *input, struct spot spot) {
    return &input->column[spot.node->id].value[spot.index];
}

/* 0, 1, -1, 2, -2, ... */
FFWD_INLINE wide rank_of(int64_t value) {
    return value > 0 ? 2 * (wide)value - 1 : -2 * (wide)value;
}

#endif
