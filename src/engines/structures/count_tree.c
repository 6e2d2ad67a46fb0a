/* Fills a counting tree, and takes requests down it. */
#include "engines/structures/count_tree.h"

enum { LOW_BITS = 6, MIDDLE_BITS = 10, ROOT_BITS = 14 };

void ffwd_fill_tier(int32_t *tier, uint32_t slots, int child_bits) {
    size_t nodes = ((slots - 1) >> child_bits) / FFWD_FANOUT + 1;
    for (size_t node = 0; node < nodes; node++)
        for (int child = 0; child < FFWD_FANOUT; child++) *tier++ = child << child_bits;
}

void ffwd_count_tree_fill(struct ffwd_count_tree *tree, uint32_t slots) {
    tree->slots = slots;
    memset(tree->leaf, 0xff, (slots + 63) / 64 * sizeof *tree->leaf);
    ffwd_fill_tier(tree->low, slots, LOW_BITS);
    ffwd_fill_tier(tree->middle, slots, MIDDLE_BITS);
    ffwd_fill_tier(tree->root, slots, ROOT_BITS);
}

/* A tier's changes depend only on the tiers above, so the requests cross it together, and none
 * waits for another's whole descent. */
void ffwd_count_tree_take(struct ffwd_count_tree *tree, int32_t *rank, uint32_t *slot,
                          size_t count) {
    const struct ffwd_counting_kernels *kernels = ffwd_for_counting();
    if (tree->slots > 1 << ROOT_BITS) {
        kernels->descend_root(tree->root, slot, rank, count);
        kernels->descend(tree->middle, slot, rank, count);
    } else {
        kernels->descend_root(tree->middle, slot, rank, count);
    }
    kernels->descend(tree->low, slot, rank, count);
    kernels->take_from_leaves(tree->leaf, slot, rank, count);
}
