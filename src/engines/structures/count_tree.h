/* A set of slots that takes out the member of a given rank, and counts those below a slot. */
#ifndef FFWD_ENGINES_STRUCTURES_COUNT_TREE_H
#define FFWD_ENGINES_STRUCTURES_COUNT_TREE_H

#include "base/arena.h"
#include "kernels/counting.h"

/* Starts empty. The arena tells whether memory ran out. */
void ffwd_count_tree_init(struct ffwd_count_tree *tree, uint32_t slots, struct ffwd_arena *arena);
/* Members are added by setting their bits in the leaves, and then this. */
void ffwd_count_tree_recount(const struct ffwd_count_tree *tree);

/* In turn, takes out the member of rank[i], which is overwritten, and writes it to slot[i]. */
void ffwd_count_tree_take(const struct ffwd_count_tree *tree, int32_t *rank, uint32_t *slot,
                          size_t count);

#endif
