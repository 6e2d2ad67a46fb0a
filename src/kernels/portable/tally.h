/* Counts lines and characters, a byte at a time. */
#ifndef FFWD_KERNELS_PORTABLE_TALLY_H
#define FFWD_KERNELS_PORTABLE_TALLY_H

#include "kernels/text.h"

static struct tally tally(const char *text, size_t count) {
    uint32_t line_ends = 0;
    uint32_t continuations = 0;
    const char *before = text - 1;
    for (size_t i = 0; i < count; i++) {
        line_ends += (uint32_t)((text[i] == '\r') | ((text[i] == '\n') & (before[i] != '\r')));
        continuations += (text[i] & 0xc0) == 0x80;
    }
    return (struct tally){line_ends, continuations};
}

#endif
