/* Lays out the tiers of a bit tree. */
#include "engines/structures/bit_tree.h"

static size_t words_in_tier(uint32_t largest, int tier) {
    return (largest >> 6 * (tier + 1)) + 2;
}

void ffwd_bit_tree_init(struct ffwd_bit_tree *tree, uint32_t largest, struct ffwd_arena *arena) {
    for (int tier = 0; tier < FFWD_BIT_TREE_DEPTH; tier++)
        tree->tier[tier] = FFWD_TAKE(arena, uint64_t, words_in_tier(largest, tier));
}

void ffwd_bit_tree_copy(struct ffwd_bit_tree *to, const struct ffwd_bit_tree *from,
                        uint32_t largest) {
    for (int tier = 0; tier < FFWD_BIT_TREE_DEPTH; tier++)
        memcpy(to->tier[tier], from->tier[tier], words_in_tier(largest, tier) * sizeof(uint64_t));
}

void ffwd_bit_tree_mark_word(struct ffwd_bit_tree *tree, uint32_t word) {
    for (int tier = 1; tier < FFWD_BIT_TREE_DEPTH; tier++, word /= 64)
        tree->tier[tier][word / 64] |= UINT64_C(1) << word % 64;
}

uint32_t ffwd_bit_tree_after_word(const struct ffwd_bit_tree *tree, uint32_t word) {
    uint32_t at = word + 1;
    int tier = 1;
    for (; !(tree->tier[tier][at / 64] >> at % 64); tier++) at = at / 64 + 1;
    at += ffwd_lowest_bit(tree->tier[tier][at / 64] >> at % 64);
    while (tier-- > 0) at = at * 64 + ffwd_lowest_bit(tree->tier[tier][at]);
    return at;
}
