/* The Shuffler kernels' search, by bisection. */
#ifndef FFWD_KERNELS_PORTABLE_SHUFFLER_H
#define FFWD_KERNELS_PORTABLE_SHUFFLER_H

#include "kernels/portable/lanes.h"

/* How many of 16 sorted births are no later than `window`. The first always is. */
FFWD_INLINE uint32_t count_born(const int64_t *born, int64_t window) {
    uint32_t last = 8U * (born[8] <= window);
    last += 4U * (born[last + 4] <= window);
    last += 2U * (born[last + 2] <= window);
    return last + (born[last + 1] <= window) + 1;
}

#endif
