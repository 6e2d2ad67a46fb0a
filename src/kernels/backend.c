/* Chooses the best back end that this processor can run. */
#include "kernels/backend.h"

#include <stdatomic.h>

#if defined(__x86_64__)
#include <cpuid.h>

enum { SAVES_YMM = 6, ZEN_1_AND_2 = 0x17 };

static const struct ffwd_backend *const backends[] = {&ffwd_portable, &ffwd_avx2, &ffwd_avx2_pdep};

/* Asks twice only: in a virtual machine each cpuid takes tens of microseconds. */
static int usable_backends(void) {
    unsigned signature, features, unused, extended;
    __cpuid(1, signature, unused, features, unused);
    unsigned needed = bit_OSXSAVE | bit_AVX | bit_POPCNT;
    if ((features & needed) != needed) return 1;
    unsigned saved;
    __asm__("xgetbv" : "=a"(saved), "=d"(unused) : "c"(0));
    __cpuid_count(7, 0, unused, extended, unused, unused);
    needed = bit_AVX2 | bit_BMI | bit_BMI2;
    if ((saved & SAVES_YMM) != SAVES_YMM || (extended & needed) != needed) return 1;
    /* AMD up to Zen 2, and Hygon's copy of it, take hundreds of cycles over pdep. */
    unsigned family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    return family > 0xf && family <= ZEN_1_AND_2 + 1 ? 2 : 3;
}
#else
static const struct ffwd_backend *const backends[] = {
    &ffwd_portable,
#if defined(__aarch64__) || defined(__wasm_simd128__)
    &ffwd_vector128,
#endif
};

static int usable_backends(void) {
    return (int)FFWD_COUNT(backends);
}
#endif

/* Every thread that finds it empty stores the same value. */
static _Atomic(const struct ffwd_backend *) chosen;

const struct ffwd_backend *ffwd_backend_at(int number) {
    return number < usable_backends() ? backends[number] : NULL;
}

void ffwd_backend_force(const struct ffwd_backend *backend) {
    atomic_store_explicit(&chosen, backend, memory_order_relaxed);
}

static const struct ffwd_backend *current(void) {
    const struct ffwd_backend *backend = atomic_load_explicit(&chosen, memory_order_relaxed);
    if (!backend) {
        backend = backends[usable_backends() - 1];
        ffwd_backend_force(backend);
    }
    return backend;
}

const struct ffwd_daggers_kernels *ffwd_for_daggers(void) {
    return current()->daggers;
}

const struct ffwd_conductors_kernels *ffwd_for_conductors(void) {
    return current()->conductors;
}

const struct ffwd_counting_kernels *ffwd_for_counting(void) {
    return current()->counting;
}

const struct ffwd_shuffler_kernels *ffwd_for_shuffler(void) {
    return current()->shuffler;
}

const struct ffwd_wavelet_kernels *ffwd_for_wavelet(void) {
    return current()->wavelet;
}

const struct ffwd_text_kernels *ffwd_for_text(void) {
    return current()->text;
}
