/* The fast path for plain numbers: up to 15 digits, in range, and followed by a separator.
 * It judges nothing: it stops short of anything else and leaves that to the careful reader. */
#ifndef FFWD_TEXT_PLAIN_H
#define FFWD_TEXT_PLAIN_H

#include "lib/cpu.h"

#include <stddef.h>
#include <stdint.h>

#define NO_BREAK_SPACE "\xc2\xa0"

/* The bytes that may be read on either side of the text. */
enum { PLAIN_MARGIN = 64 };

/* An array of either width. */
struct numbers {
    uint32_t *narrow;
    int64_t *wide;
};

struct plain_run {
    const char *text; /* ends with a NUL, starts in no number, and moves past what is taken */
    int64_t least;
    int64_t most;
    struct numbers into;
    size_t done; /* grows, up to `count` */
    size_t count;
};

void plain_read(struct plain_run *run, bool vectors);

FFWD_INLINE bool is_plain_blank(int byte) {
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

FFWD_INLINE void numbers_set(struct numbers numbers, size_t index, int64_t value) {
    if (numbers.narrow)
        numbers.narrow[index] = (uint32_t)value;
    else
        numbers.wide[index] = value;
}

#endif
