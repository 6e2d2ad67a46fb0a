/* Lays out and fills a counting tree. */
#include "engines/structures/count_tree.h"

#include "base/bits.h"

static uint32_t nodes_in_tier(uint32_t slots, int tier) {
    return (slots >> (10 + 4 * tier)) + 1;
}

void ffwd_count_tree_init(struct ffwd_count_tree *tree, uint32_t slots, struct ffwd_arena *arena) {
    tree->slots = slots;
    tree->leaf = FFWD_TAKE(arena, uint64_t, slots / 64 + 1);
    uint32_t nodes = 0;
    for (tree->tiers = 0; nodes != 1; tree->tiers++) {
        nodes = nodes_in_tier(slots, tree->tiers);
        tree->before[tree->tiers] = FFWD_TAKE(arena, int32_t, nodes * FFWD_FANOUT);
    }
}

/* Fills a node's totals, and returns how many members it has. */
static int32_t recount_node(const struct ffwd_count_tree *tree, int tier, uint32_t node) {
    if (node > tree->slots >> (10 + 4 * tier)) return 0;
    if (tier < 0) return (int32_t)ffwd_count_bits(tree->leaf[node]);
    int32_t members = 0;
    for (uint32_t child = node * FFWD_FANOUT; child < (node + 1) * FFWD_FANOUT; child++) {
        tree->before[tier][child] = members;
        members += recount_node(tree, tier - 1, child);
    }
    return members;
}

void ffwd_count_tree_recount(const struct ffwd_count_tree *tree) {
    recount_node(tree, tree->tiers - 1, 0);
}

/* The spare bits of the last leaf are set too, but no rank reaches them. */
void ffwd_count_tree_fill(const struct ffwd_count_tree *tree) {
    memset(tree->leaf, 0xff, (tree->slots / 64 + 1) * sizeof *tree->leaf);
    ffwd_count_tree_recount(tree);
}

/* A tier's changes depend only on the tiers above, so the requests cross it together, and none
 * waits for another's whole descent. */
void ffwd_count_tree_take(const struct ffwd_count_tree *tree, int32_t *rank, uint32_t *slot,
                          size_t count) {
    const struct ffwd_counting_kernels *kernels = ffwd_for_counting();
    memset(slot, 0, count * sizeof *slot);
    for (int tier = tree->tiers; tier-- > 0;)
        kernels->descend(tree->before[tier], slot, rank, count);
    kernels->take_from_leaves(tree->leaf, slot, rank, count);
}
