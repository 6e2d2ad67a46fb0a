/* The one-lane step of the Daggers kernel. */
#ifndef FFWD_KERNELS_PORTABLE_DAGGERS_H
#define FFWD_KERNELS_PORTABLE_DAGGERS_H

#include "kernels/portable/choice.h"
#include "kernels/portable/lanes.h"

FFWD_INLINE uint32_t bit_for_each_true(ints mask) {
    return (uint32_t)mask & 1;
}

#endif
