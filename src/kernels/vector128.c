/* The back end for 128-bit vectors: NEON, and WebAssembly's SIMD. Text stays portable. */
#include "kernels/backend.h"

#if defined(__aarch64__) || defined(__wasm_simd128__)
enum { LANES = 4 };
typedef int32_t ints __attribute__((vector_size(16)));
typedef double doubles __attribute__((vector_size(16)));

#ifdef __aarch64__
#include <arm_neon.h>
#define BACKEND_NAME "neon"

FFWD_INLINE uint32_t bit_for_each_true(ints mask) {
    return (uint32_t)vaddvq_s32((int32x4_t)(mask & (ints){1, 2, 4, 8}));
}

FFWD_INLINE doubles round_up(doubles value) {
    return (doubles)vrndpq_f64((float64x2_t)value);
}
#else
#include <wasm_simd128.h>
#define BACKEND_NAME "simd128"

FFWD_INLINE uint32_t bit_for_each_true(ints mask) {
    return (uint32_t)wasm_i32x4_bitmask((v128_t)mask);
}

FFWD_INLINE doubles round_up(doubles value) {
    return (doubles)wasm_f64x2_ceil((v128_t)value);
}
#endif

FFWD_INLINE uint32_t count_true_in_four(ints a, ints b, ints c, ints d) {
    ints sum = a + b + c + d;
    return (uint32_t) - (sum[0] + sum[1] + sum[2] + sum[3]);
}

FFWD_INLINE uint32_t compress(uint32_t *to, ints value, ints mask) {
    uint32_t count = 0;
    for (int lane = 0; lane < LANES; lane++) {
        to[count] = (uint32_t)value[lane];
        count += (uint32_t)-mask[lane];
    }
    return count;
}

FFWD_INLINE doubles load_doubles(const uint32_t *from) {
    return (doubles){from[0], from[1]};
}

#include "kernels/vectors.h"

#include "kernels/generic/all.h"

const struct ffwd_backend ffwd_vector128 = {
    .name = BACKEND_NAME,
    .conductors = &conductors_kernels,
    .counting = &counting_kernels,
    .shuffler = &shuffler_kernels,
    .wavelet = &wavelet_kernels,
    .text = &ffwd_portable_text,
};
#endif
