/* The back ends for AVX2. Only this file is compiled for it, so the rest runs on any x86-64. */
#include "kernels/backend.h"

#ifdef __x86_64__
#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

enum { LANES = 8 };
typedef int32_t ints __attribute__((vector_size(32)));
typedef double doubles __attribute__((vector_size(32)));

FFWD_INLINE uint32_t bit_for_each_true(ints mask) {
    return (uint32_t)_mm256_movemask_ps((__m256)mask);
}

FFWD_INLINE uint32_t count_true_in_four(ints a, ints b, ints c, ints d) {
    __m256i bytes = _mm256_packs_epi16(_mm256_packs_epi32((__m256i)a, (__m256i)b),
                                       _mm256_packs_epi32((__m256i)c, (__m256i)d));
    return (uint32_t)_mm_popcnt_u32((uint32_t)_mm256_movemask_epi8(bytes));
}

FFWD_INLINE doubles round_up(doubles value) {
    return _mm256_ceil_pd(value);
}

FFWD_INLINE doubles load_doubles(const uint32_t *from) {
    return _mm256_cvtepi32_pd(_mm_loadu_si128((const __m128i *)from));
}

#include "kernels/avx2/compress.h"
#include "kernels/avx2/daggers.h"
#include "kernels/avx2/parse.h"
#include "kernels/avx2/print.h"
#include "kernels/vectors.h"

#include "kernels/generic/all.h"

static void take_from_leaves_by_deposit(uint64_t *leaf, uint32_t *node, const int32_t *rank,
                                        size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint64_t bit = _pdep_u64(UINT64_C(1) << rank[i], leaf[node[i]]);
        leaf[node[i]] ^= bit;
        node[i] = node[i] * 64 + ffwd_lowest_bit(bit);
    }
}

#ifdef __clang__
#pragma clang attribute pop
#endif

static const struct ffwd_text_kernels text_kernels = {read_plain, put32, put64, tally};
static const struct ffwd_counting_kernels depositing_kernels = {descend_root, descend,
                                                                take_from_leaves_by_deposit};

const struct ffwd_backend ffwd_avx2 = {
    .name = "avx2",
    .daggers = &daggers_kernels,
    .conductors = &conductors_kernels,
    .counting = &counting_kernels,
    .shuffler = &shuffler_kernels,
    .wavelet = &wavelet_kernels,
    .text = &text_kernels,
};

const struct ffwd_backend ffwd_avx2_pdep = {
    .name = "avx2-pdep",
    .daggers = &daggers_kernels,
    .conductors = &conductors_kernels,
    .counting = &depositing_kernels,
    .shuffler = &shuffler_kernels,
    .wavelet = &wavelet_kernels,
    .text = &text_kernels,
};
#endif
