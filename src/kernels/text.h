/* The kernels that read and write decimal numbers, and count lines. */
#ifndef FFWD_KERNELS_TEXT_H
#define FFWD_KERNELS_TEXT_H

#include "base/compiler.h"

#define NO_BREAK_SPACE "\xc2\xa0"

/* The bytes that may be read on either side of a text, and that one written number can touch. */
enum { PLAIN_MARGIN = 64, DIGITS_ROOM = 24 };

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

struct tally {
    size_t line_ends;
    size_t continuations; /* UTF-8 bytes that begin no character */
};

struct ffwd_text_kernels {
    /* Takes plain numbers: up to 15 digits, in range, and followed by a separator. It judges
     * nothing: it stops short of anything else and leaves that to the careful reader. */
    void (*read_plain)(struct plain_run *run);
    /* Each writes every value with a separator after it, and returns where the text ends. */
    char *(*put32)(char *at, const int32_t *value, size_t count, char separator);
    char *(*put64)(char *at, const int64_t *value, size_t count, char separator);
    /* Reads text[-1], to tell the second half of a CRLF. */
    struct tally (*tally)(const char *text, size_t count);
};

extern const struct ffwd_text_kernels ffwd_portable_text;
const struct ffwd_text_kernels *ffwd_for_text(void);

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
