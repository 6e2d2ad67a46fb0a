/* A set of slots that counts its members below a slot, and takes out the member of a given rank.
 * Leaves are 64-bit words; above them, each node holds a running total for each of 16 children. */
#ifndef FFWD_LIB_COUNT_TREE_H
#define FFWD_LIB_COUNT_TREE_H

#include "lib/arena.h"
#include "lib/bits.h"

enum { FFWD_FANOUT = 16, FFWD_COUNT_TREE_MAX_DEPTH = 5 }; /* enough for 2^26 slots */

struct ffwd_count_tree {
    uint64_t *leaf;
    /* before[0][w] counts the members in the earlier leaves of w's node. Each tier above does the
     * same for the nodes of the tier below. */
    int32_t *before[FFWD_COUNT_TREE_MAX_DEPTH];
    int depth;
    bool vectors;
};

size_t ffwd_count_tree_room(uint32_t slots);
/* Starts with every slot in the set. */
void ffwd_count_tree_init(struct ffwd_count_tree *tree, uint32_t slots, struct ffwd_arena *arena,
                          bool vectors);
/* For i from count - 1 down to 0, takes out the member of rank[i] and writes it to slot[i]. */
void ffwd_count_tree_take(struct ffwd_count_tree *tree, const uint32_t *rank, uint32_t *slot,
                          size_t count);
/* The slots must be out of the set. */
void ffwd_count_tree_put(struct ffwd_count_tree *tree, const uint32_t *slot, size_t count);

FFWD_INLINE uint32_t ffwd_count_tree_below(const struct ffwd_count_tree *tree, uint32_t slot) {
    uint32_t below = ffwd_count_bits(ffwd_bits_below(tree->leaf[slot / 64], slot % 64));
    uint32_t child = slot / 64;
    for (int tier = 0; tier < tree->depth; tier++, child /= FFWD_FANOUT)
        below += (uint32_t)tree->before[tier][child];
    return below;
}

#endif
