/* A set of integers below 2^30 that finds the next member in a few steps, however far away: a
 * 64-way tree of bitsets, in which a bit says that the word beneath it is not empty. */
#ifndef FFWD_ENGINES_STRUCTURES_BIT_TREE_H
#define FFWD_ENGINES_STRUCTURES_BIT_TREE_H

#include "base/arena.h"
#include "base/bits.h"

enum { FFWD_BIT_TREE_DEPTH = 5 };

struct ffwd_bit_tree {
    uint64_t *tier[FFWD_BIT_TREE_DEPTH]; /* tier 0 has a bit for each integer */
};

/* Starts empty. The arena tells whether memory ran out. */
void ffwd_bit_tree_init(struct ffwd_bit_tree *tree, uint32_t largest, struct ffwd_arena *arena);
void ffwd_bit_tree_copy(struct ffwd_bit_tree *to, const struct ffwd_bit_tree *from,
                        uint32_t largest);
void ffwd_bit_tree_mark_word(struct ffwd_bit_tree *tree, uint32_t word);
/* The least member in a later word than this one. There must be one. */
uint32_t ffwd_bit_tree_after_word(const struct ffwd_bit_tree *tree, uint32_t word);

FFWD_INLINE bool ffwd_bit_tree_has(const struct ffwd_bit_tree *tree, uint32_t number) {
    return tree->tier[0][number / 64] >> number % 64 & 1;
}

FFWD_INLINE void ffwd_bit_tree_insert(struct ffwd_bit_tree *tree, uint32_t member) {
    uint64_t *word = &tree->tier[0][member / 64];
    if (FFWD_RARELY(*word == 0)) ffwd_bit_tree_mark_word(tree, member / 64);
    *word |= UINT64_C(1) << member % 64;
}

/* The least member that is `from` or more. There must be one. */
FFWD_INLINE uint32_t ffwd_bit_tree_next(const struct ffwd_bit_tree *tree, uint32_t from) {
    uint64_t bits = tree->tier[0][from / 64] >> from % 64;
    if (bits) return from + ffwd_lowest_bit(bits);
    uint32_t word = from / 64 + 1;
    uint64_t words = tree->tier[1][word / 64] >> word % 64;
    if (FFWD_RARELY(!words)) return ffwd_bit_tree_after_word(tree, word - 1);
    word += ffwd_lowest_bit(words);
    return word * 64 + ffwd_lowest_bit(tree->tier[0][word]);
}

/* The same, and quicker where members are dense: eight bytes from the nearest one hold at least 57
 * places, and a word might hold just one. It stalls if a member was just inserted there. */
FFWD_INLINE uint32_t ffwd_bit_tree_next_nearby(const struct ffwd_bit_tree *tree, uint32_t from) {
    uint64_t bits = 0;
    if (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__)
        memcpy(&bits, (const char *)tree->tier[0] + from / 8, sizeof bits);
    bits >>= from % 8;
    return bits ? from + ffwd_lowest_bit(bits) : ffwd_bit_tree_next(tree, from);
}

#endif
