/* The inner loops of the counting tree, compiled once for each back end. */
#ifndef FFWD_KERNELS_GENERIC_COUNTING_H
#define FFWD_KERNELS_GENERIC_COUNTING_H

#include "kernels/counting.h"

enum { VECTORS_IN_NODE = FFWD_FANOUT / LANES };

/* Returns the child, and makes the rank one within it. The child's total is read before the node is
 * written, since a load from within a vector that was just stored is slow. */
FFWD_INLINE uint32_t step_down(ints *totals, int32_t *before, int32_t *rank) {
    uint32_t later_children = 0;
    for (int i = 0; i < VECTORS_IN_NODE; i++) {
        ints is_later = greater(totals[i], each(*rank));
        totals[i] += is_later;
        later_children += count_true(is_later);
    }
    uint32_t child = FFWD_FANOUT - 1 - later_children;
    *rank -= before[child];
    for (int i = 0; i < VECTORS_IN_NODE; i++) store(before + i * LANES, totals[i]);
    return child;
}

/* Every request changes the root, so its totals stay in registers. */
static void descend_root(int32_t *root, uint32_t *node, int32_t *rank, size_t count) {
    ints totals[VECTORS_IN_NODE];
    for (int i = 0; i < VECTORS_IN_NODE; i++) totals[i] = load(root + i * LANES);
    for (size_t j = 0; j < count; j++) {
        int32_t sought = rank[j];
        node[j] = step_down(totals, root, &sought);
        rank[j] = sought;
    }
}

static void descend(int32_t *tier, uint32_t *node, int32_t *rank, size_t count) {
    for (size_t j = 0; j < count; j++) {
        int32_t *before = tier + (size_t)node[j] * FFWD_FANOUT;
        ints totals[VECTORS_IN_NODE];
        int32_t sought = rank[j];
        for (int i = 0; i < VECTORS_IN_NODE; i++) totals[i] = load(before + i * LANES);
        node[j] = node[j] * FFWD_FANOUT + step_down(totals, before, &sought);
        rank[j] = sought;
    }
}

/* Each byte of `counts` has a count. Passes the bytes whose total is within `rank`, takes that
 * from the rank, and returns how many they are. */
FFWD_INLINE uint32_t pass_bytes(uint64_t counts, uint32_t *rank) {
    uint64_t totals = counts * FFWD_EACH_BYTE(1);
    uint64_t within = (FFWD_EACH_BYTE(0x80 | *rank) - totals) & FFWD_EACH_BYTE(0x80);
    uint32_t passed = ffwd_lowest_bit(within ^ FFWD_EACH_BYTE(0x80)) / 8;
    *rank -= (uint32_t)(totals << 8 >> 8 * passed) & 0xff;
    return passed;
}

/* The position of the set bit that has `rank` others below it: first its byte, then within that. */
FFWD_INLINE uint32_t select_bit(uint64_t word, uint32_t rank) {
    uint64_t ones = word - (word >> 1 & FFWD_EACH_BYTE(0x55));
    ones = (ones & FFWD_EACH_BYTE(0x33)) + (ones >> 2 & FFWD_EACH_BYTE(0x33));
    uint32_t start = 8 * pass_bytes((ones + (ones >> 4)) & FFWD_EACH_BYTE(0x0f), &rank);
    uint64_t spread = FFWD_EACH_BYTE(word >> start & 0xff) & UINT64_C(0x8040201008040201);
    return start + pass_bytes((spread + FFWD_EACH_BYTE(0x7f)) >> 7 & FFWD_EACH_BYTE(1), &rank);
}

static void take_from_leaves(uint64_t *leaf, uint32_t *node, const int32_t *rank, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t bit = select_bit(leaf[node[i]], (uint32_t)rank[i]);
        leaf[node[i]] ^= UINT64_C(1) << bit;
        node[i] = node[i] * 64 + bit;
    }
}

static const struct ffwd_counting_kernels counting_kernels = {descend_root, descend,
                                                              take_from_leaves};

#endif
