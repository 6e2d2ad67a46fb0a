/* What gcc and clang add to C11, and the smallest helpers. */
#ifndef FFWD_BASE_COMPILER_H
#define FFWD_BASE_COMPILER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* A bundle leaves some `unused`. */
#define FFWD_INLINE static inline __attribute__((always_inline, unused))
#define FFWD_RARELY(condition) __builtin_expect(!!(condition), 0)
/* Only as far as the second cache, which can wait for more lines at once than the first. */
#define FFWD_PREFETCH_FAR(address) __builtin_prefetch(address, 0, 1)
#define FFWD_MIN(a, b) ((a) < (b) ? (a) : (b))
#define FFWD_MAX(a, b) ((a) > (b) ? (a) : (b))
#define FFWD_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#endif
