/* The kernel that runs many levels side by side. A place is its distance from the finish. */
#ifndef FFWD_KERNELS_DAGGERS_H
#define FFWD_KERNELS_DAGGERS_H

#include "base/compiler.h"

/* Enough to hide the wait for each load, and one for each bit of a mask. */
enum { FFWD_LEVELS_IN_FLIGHT = 32 };

/* A search in it takes two loads and no branch. */
struct ffwd_jump_table {
    const uint64_t *bits; /* one for each place, which is set if it has a shield */
    uint32_t *after_word; /* the first shield past word i of those */
};

struct ffwd_daggers_kernels {
    /* Answers the levels from `period`, which must all pass. Each brings its `fresh` shield, and
     * the table has those of all earlier levels. */
    void (*run_levels)(struct ffwd_jump_table table, uint32_t length, uint32_t period,
                       const uint32_t *fresh, int32_t *seconds);
};

const struct ffwd_daggers_kernels *ffwd_for_daggers(void);

#endif
