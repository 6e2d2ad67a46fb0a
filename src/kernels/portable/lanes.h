/* Kernels work on `ints`, of LANES numbers each. Here that is just one. A mask is 0 or -1. */
#ifndef FFWD_KERNELS_PORTABLE_LANES_H
#define FFWD_KERNELS_PORTABLE_LANES_H

#include "base/bits.h"

enum { LANES = 1 };
typedef int32_t ints;

FFWD_INLINE ints load(const void *from) {
    ints value;
    memcpy(&value, from, sizeof value);
    return value;
}

FFWD_INLINE void store(void *to, ints value) {
    memcpy(to, &value, sizeof value);
}

FFWD_INLINE ints each(int32_t value) {
    return value;
}

FFWD_INLINE ints counting_from(int32_t first) {
    return first;
}

FFWD_INLINE ints greater(ints left, ints right) {
    return -(left > right);
}

/* Stores the lanes that the mask has side by side, and anything after them. Returns how many. */
FFWD_INLINE uint32_t compress(uint32_t *to, ints value, ints mask) {
    *to = (uint32_t)value;
    return (uint32_t)-mask;
}

FFWD_INLINE uint32_t bit_for_each_true(ints mask) {
    return (uint32_t)-mask;
}

FFWD_INLINE uint32_t count_true(ints mask) {
    return (uint32_t)-mask;
}

#endif
