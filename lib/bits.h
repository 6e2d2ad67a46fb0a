/* Arithmetic on single words. */
#ifndef FFWD_LIB_BITS_H
#define FFWD_LIB_BITS_H

#include "lib/cpu.h"

#include <stdint.h>
#include <string.h>

#define FFWD_MIN(a, b) ((a) < (b) ? (a) : (b))
#define FFWD_MAX(a, b) ((a) > (b) ? (a) : (b))
#define FFWD_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define FFWD_EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* Requires word != 0. */
FFWD_INLINE uint32_t ffwd_lowest_bit(uint64_t word) {
    return (uint32_t)__builtin_ctzll(word);
}

FFWD_INLINE uint32_t ffwd_count_bits(uint64_t word) {
    return (uint32_t)__builtin_popcountll(word);
}

/* The bits below `position`, which is under 64. */
FFWD_INLINE uint64_t ffwd_bits_below(uint64_t word, uint32_t position) {
    return word & ((UINT64_C(1) << position) - 1);
}

FFWD_INLINE uint64_t ffwd_little_endian(uint64_t word) {
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

/* Eight bytes of text as a word, the first byte lowest. */
FFWD_INLINE uint64_t ffwd_load_word(const char *text) {
    uint64_t word;
    memcpy(&word, text, sizeof word);
    return ffwd_little_endian(word);
}

FFWD_INLINE void ffwd_store_word(char *text, uint64_t word) {
    word = ffwd_little_endian(word);
    memcpy(text, &word, sizeof word);
}

#endif
