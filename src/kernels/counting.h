/* A counting tree: a set of slots. Leaves are 64-bit words; above them, each node holds a running
 * total for each of 16 children. */
#ifndef FFWD_KERNELS_COUNTING_H
#define FFWD_KERNELS_COUNTING_H

#include "base/compiler.h"

enum { FFWD_FANOUT = 16, FFWD_MOST_TIERS = 5 }; /* enough for 2^26 slots */

struct ffwd_count_tree {
    uint64_t *leaf;
    /* before[0][w] counts the members in the earlier leaves of w's node. Each tier above does the
     * same for the nodes of the tier below. */
    int32_t *before[FFWD_MOST_TIERS];
    int tiers;
    uint32_t slots;
};

/* Each takes requests in turn from their node to the child that holds their rank. */
struct ffwd_counting_kernels {
    void (*descend)(int32_t *tier, uint32_t *node, int32_t *rank, size_t count);
    void (*take_from_leaves)(uint64_t *leaf, uint32_t *node, const int32_t *rank, size_t count);
};

const struct ffwd_counting_kernels *ffwd_for_counting(void);

#endif
