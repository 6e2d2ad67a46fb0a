/* Moves the lanes that a mask has to the front. AVX2 has no instruction for that. */
#ifndef FFWD_KERNELS_AVX2_COMPRESS_H
#define FFWD_KERNELS_AVX2_COMPRESS_H

#include "kernels/vectors.h"

/* The lanes of a mask, one in each hexadecimal digit from the lowest: 0b10110 gives 0x421. */
#define PREPEND(mask, lane, rest)                                                                  \
    ((rest) << 4 * ((mask) >> (lane)&1) | (lane) * ((mask) >> (lane)&1))
#define UPPER(m) PREPEND(m, 4, PREPEND(m, 5, PREPEND(m, 6, PREPEND(m, 7, 0U))))
#define LANES_OF(m) PREPEND(m, 0, PREPEND(m, 1, PREPEND(m, 2, PREPEND(m, 3, UPPER(m)))))
#define FOUR(m) LANES_OF(m), LANES_OF((m) + 1), LANES_OF((m) + 2), LANES_OF((m) + 3)
#define SIXTEEN(m) FOUR(m), FOUR((m) + 4), FOUR((m) + 8), FOUR((m) + 12)
#define SIXTY_FOUR(m) SIXTEEN(m), SIXTEEN((m) + 16), SIXTEEN((m) + 32), SIXTEEN((m) + 48)

static const uint32_t lanes_of[256] = {SIXTY_FOUR(0U), SIXTY_FOUR(64U), SIXTY_FOUR(128U),
                                       SIXTY_FOUR(192U)};

FFWD_INLINE uint32_t compress(uint32_t *to, ints value, ints mask) {
    uint32_t bits = bit_for_each_true(mask);
    ints lanes = each((int32_t)lanes_of[bits]) >> 4 * counting_from(0);
    store(to, (ints)_mm256_permutevar8x32_epi32((__m256i)value, (__m256i)lanes));
    return ffwd_count_bits(bits);
}

#endif
