/* Arithmetic on single words. */
#ifndef FFWD_BASE_BITS_H
#define FFWD_BASE_BITS_H

#include "base/compiler.h"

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
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(word) : word;
}

#endif
