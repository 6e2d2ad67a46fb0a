/* Eight levels of Daggers abreast. Here the track's bits are taken as words of 32. */
#ifndef FFWD_KERNELS_AVX2_DAGGERS_H
#define FFWD_KERNELS_AVX2_DAGGERS_H

#include "kernels/daggers.h"
#include "kernels/vectors.h"

FFWD_INLINE ints either(ints mask, ints if_true, ints if_false) {
    return (ints)_mm256_blendv_epi8((__m256i)if_false, (__m256i)if_true, (__m256i)mask);
}

/* word[index], for an index below 8. */
FFWD_INLINE ints pick_words(const uint32_t *word, ints index) {
    return (ints)_mm256_permutevar8x32_epi32((__m256i)load(word), (__m256i)index);
}

/* It is the exponent of that bit as a float. */
FFWD_INLINE ints lowest_bits(ints bits) {
    __m256i lowest = (__m256i)bits & _mm256_sub_epi32(_mm256_setzero_si256(), (__m256i)bits);
    return ((ints)_mm256_cvtepi32_ps(lowest) >> 23 & 0xff) - 127;
}

/* The first shield in the word of `reach` or the two after it. A lane with none there, or whose
 * word is not among the eight from `first_word`, is lost. */
FFWD_INLINE ints next_shields(const uint32_t *word, int32_t first_word, ints reach, ints *is_lost) {
    ints index = (reach >> 5) - first_word;
    ints in_reach = (ints)_mm256_sllv_epi32((__m256i)each(-1), (__m256i)(reach & 31));
    ints own = pick_words(word + first_word, index) & in_reach;
    ints second = pick_words(word + first_word + 1, index);
    ints third = pick_words(word + first_word + 2, index);
    ints bits = either(own == 0, either(second == 0, third, second), own);
    ints passed = (own == 0) & (32 + ((second == 0) & 32));
    *is_lost = (bits == 0) | (index > 7);
    return (reach & ~31) + passed + lowest_bits(bits);
}

/* `nearest` is where the highest level would be if no jump fell short. The loads follow from that,
 * and so wait for no search. The lowest level is always the furthest from the finish. */
static bool run_abreast(const uint64_t *bits, uint32_t length, uint32_t period,
                        const uint32_t *shield, int32_t *seconds) {
    ints periods = counting_from((int32_t)period);
    ints left = each((int32_t)length);
    ints brought = left - load(shield);
    ints spent = each(0);
    int32_t nearest = (int32_t)length;
    for (ints jumps; bit_for_each_true(jumps = left > periods);) {
        nearest = FFWD_MAX(nearest - (int32_t)(period + FFWD_ABREAST - 1), 0);
        ints is_lost;
        ints next = next_shields((const uint32_t *)bits, nearest / 32, left - periods, &is_lost);
        left = either(jumps, next, left);
        spent += jumps & periods;
        ints furthest = (ints)_mm256_broadcastd_epi32(_mm256_castsi256_si128((__m256i)left));
        ints is_on_the_way = (brought >= nearest) & (brought < furthest);
        if (FFWD_RARELY(bit_for_each_true((jumps & is_lost) | is_on_the_way))) return false;
    }
    store(seconds, spent + left);
    return true;
}

static const struct ffwd_daggers_kernels daggers_kernels = {run_abreast};

#endif
