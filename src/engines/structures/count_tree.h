/* A set of slots that takes out the member of a given rank, and counts those below a slot. */
#ifndef FFWD_ENGINES_STRUCTURES_COUNT_TREE_H
#define FFWD_ENGINES_STRUCTURES_COUNT_TREE_H

#include "base/arena.h"
#include "kernels/counting.h"

/* Starts empty. The arena tells whether memory ran out. */
void ffwd_count_tree_init(struct ffwd_count_tree *tree, uint32_t slots, struct ffwd_arena *arena);
/* Makes every slot a member. */
void ffwd_count_tree_fill(const struct ffwd_count_tree *tree);
void ffwd_count_tree_recount(const struct ffwd_count_tree *tree);

/* Adds a member, which counts only after a recount. */
FFWD_INLINE void ffwd_count_tree_mark(const struct ffwd_count_tree *tree, uint32_t slot) {
    tree->leaf[slot / 64] |= UINT64_C(1) << slot % 64;
}

/* In turn, takes out the member of rank[i], which is overwritten, and writes it to slot[i]. */
void ffwd_count_tree_take(const struct ffwd_count_tree *tree, int32_t *rank, uint32_t *slot,
                          size_t count);

#endif
