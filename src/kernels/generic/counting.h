/* The inner loops of the counting tree, compiled once for each back end. */
#ifndef FFWD_KERNELS_GENERIC_COUNTING_H
#define FFWD_KERNELS_GENERIC_COUNTING_H

#include "kernels/counting.h"

static void descend(int32_t *tier, uint32_t *node, int32_t *rank, size_t count) {
    for (size_t i = 0; i < count; i++) {
        int32_t *before = tier + (size_t)node[i] * FFWD_FANOUT;
        int32_t sought = rank[i];
        uint32_t child = FFWD_FANOUT - 1;
        for (int lane = 0; lane < FFWD_FANOUT; lane += LANES) {
            ints later = greater(load(before + lane), each(sought));
            store(before + lane, load(before + lane) + later);
            child -= count_true(later);
        }
        rank[i] = sought - before[child];
        node[i] = node[i] * FFWD_FANOUT + child;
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

static const struct ffwd_counting_kernels counting_kernels = {descend, take_from_leaves};

FFWD_INLINE void prefetch_slot(const struct ffwd_count_tree *tree, uint32_t slot) {
    __builtin_prefetch(&tree->leaf[slot / 64]);
    __builtin_prefetch(&tree->before[0][slot / 64]);
}

FFWD_INLINE void put_slot(const struct ffwd_count_tree *tree, uint32_t slot) {
    /* From the right start, this has a 1 for each child after the slot's own. */
    static const int32_t step[2 * FFWD_FANOUT] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
                                                  1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    tree->leaf[slot / 64] |= UINT64_C(1) << slot % 64;
#pragma GCC unroll 5
    for (int tier = 0; tier < FFWD_MOST_TIERS; tier++) {
        if (tier == tree->tiers) break;
        size_t child = slot >> (6 + 4 * tier);
        int32_t *before = tree->before[tier] + (child - child % FFWD_FANOUT);
        const int32_t *is_later = step + (FFWD_FANOUT - 1 - child % FFWD_FANOUT);
        for (int lane = 0; lane < FFWD_FANOUT; lane += LANES)
            store(before + lane, load(before + lane) + load(is_later + lane));
    }
}

FFWD_INLINE uint32_t members_below(const struct ffwd_count_tree *tree, uint32_t slot) {
    uint32_t below = ffwd_count_bits(ffwd_bits_below(tree->leaf[slot / 64], slot % 64));
#pragma GCC unroll 5
    for (int tier = 0; tier < FFWD_MOST_TIERS; tier++) {
        if (tier == tree->tiers) break;
        below += (uint32_t)tree->before[tier][slot >> (6 + 4 * tier)];
    }
    return below;
}

#endif
