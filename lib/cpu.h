/* Which code this compiler can build, and which this processor can run. */
#ifndef FFWD_LIB_CPU_H
#define FFWD_LIB_CPU_H

#include <stdbool.h>

/* `unused`, because in a single-file build a header's functions land in the main file. */
#define FFWD_INLINE static inline __attribute__((always_inline, unused))
#define FFWD_RARELY(condition) __builtin_expect(!!(condition), 0)

/* Not on Windows, where gcc spills 32-byte vectors to a stack that is aligned to 16. */
#if defined(__x86_64__) && !defined(_WIN32)
#include <immintrin.h>
#define FFWD_HAS_AVX2 1
#define FFWD_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
/* Names the twin to call: NAME_avx2 or NAME_portable. */
#define FFWD_TWIN(vectors, name) ((vectors) ? name##_avx2 : name##_portable)
#else
#define FFWD_HAS_AVX2 0
#define FFWD_TWIN(vectors, name) ((void)(vectors), name##_portable)
#endif

FFWD_INLINE bool ffwd_cpu_has_vectors(void) {
#if FFWD_HAS_AVX2
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}

/* AMD's first Zen family has pdep, but takes hundreds of cycles over it. */
FFWD_INLINE bool ffwd_cpu_deposits_quickly(void) {
#if FFWD_HAS_AVX2
    return !__builtin_cpu_is("amdfam17h");
#else
    return false;
#endif
}

#endif
