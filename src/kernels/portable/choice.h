/* A choice that would be a coin toss as a branch. */
#ifndef FFWD_KERNELS_PORTABLE_CHOICE_H
#define FFWD_KERNELS_PORTABLE_CHOICE_H

#include "base/bits.h"

/* `base` plus the lowest bit's position or, with no bit, `otherwise`, which is never the less. */
FFWD_INLINE uint32_t lowest_bit_or(uint64_t bits, uint32_t base, uint32_t otherwise) {
    uint32_t found = base + ffwd_lowest_bit(bits | UINT64_C(1) << 63);
    return FFWD_MIN(otherwise, found | (0U - (bits == 0)));
}

#endif
