/* A set of slots that takes out the member of a given rank. It fits in the first cache. */
#ifndef FFWD_ENGINES_STRUCTURES_COUNT_TREE_H
#define FFWD_ENGINES_STRUCTURES_COUNT_TREE_H

#include "kernels/counting.h"

enum { FFWD_MOST_SLOTS = 1 << 16, FFWD_MOST_LEAVES = FFWD_MOST_SLOTS / 64 };

/* Entry i of a tier counts the members under the earlier children of its node. */
struct __attribute__((aligned(64))) ffwd_count_tree {
    uint64_t leaf[FFWD_MOST_LEAVES];
    int32_t low[FFWD_MOST_LEAVES];
    int32_t middle[FFWD_MOST_LEAVES / FFWD_FANOUT];
    int32_t root[FFWD_FANOUT];
    uint32_t slots;
};

/* Fills a tier over so many slots, of which each child has 2^child_bits. Its last node is filled
 * too, but no rank reaches the slots that are spare. */
void ffwd_fill_tier(int32_t *tier, uint32_t slots, int child_bits);
/* Makes each of the slots a member. */
void ffwd_count_tree_fill(struct ffwd_count_tree *tree, uint32_t slots);
/* In turn, takes out the member of rank[i], which is overwritten, and writes it to slot[i]. */
void ffwd_count_tree_take(struct ffwd_count_tree *tree, int32_t *rank, uint32_t *slot,
                          size_t count);

#endif
