/* What a submission needs besides its method: numbers in and out. */
#ifndef FFWD_BUNDLES_SUBMISSION_H
#define FFWD_BUNDLES_SUBMISSION_H

#include "base/arena.h"
#include "kernels/portable/digits.h"
#include "os/parallel.h"

#include <stdio.h>
#include <stdlib.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

enum { TEXT_BLOCK = 1 << 16, LONGEST_NUMBER = 32 };
static char text[TEXT_BLOCK + LONGEST_NUMBER]; /* of the input, and then of the output */
static size_t text_at, text_end;
static struct ffwd_arena memory;

static void require(bool condition, const char *otherwise) {
    if (condition) return;
    (void)fprintf(stderr, "%s\n", otherwise);
    exit(1);
}

/* Skips all that is no digit, and leaves a whole number in the block if there is one. */
FFWD_INLINE int64_t read_number(int64_t least, int64_t most) {
    for (;; text_at++) {
        if (FFWD_RARELY(text_end - text_at < LONGEST_NUMBER)) {
            memmove(text, text + text_at, text_end -= text_at);
            text_at = 0;
            text_end += fread(text + text_end, 1, TEXT_BLOCK - text_end, stdin);
            text[text_end] = '\0';
            require(text_end > 0, "the input ends early");
        }
        if (text[text_at] >= '0' && text[text_at] <= '9') break;
    }
    static const int32_t shift[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000};
    int64_t value = 0;
    for (uint32_t digits = 8; digits == 8 && value <= most; text_at += digits) {
        int64_t part;
        digits = read_digits(text + text_at, &part);
        bool fits = value < INT64_MAX / 2 / shift[8] || value <= most / shift[digits];
        value = fits ? value * shift[digits] + part : INT64_MAX;
    }
    require(value >= least && value <= most, "a number is out of range");
    return value;
}

static void begin_output(void) {
#ifdef _WIN32
    (void)_setmode(_fileno(stdout), _O_BINARY);
#endif
    text_end = 0;
}

FFWD_INLINE void write_number(int64_t value, char separator, bool is_last) {
    text_end = (size_t)(put_number(text + text_end, value) - text);
    text[text_end++] = (char)(is_last ? '\n' : separator);
    if (text_end < TEXT_BLOCK && !is_last) return;
    require(fwrite(text, 1, text_end, stdout) == text_end && fflush(stdout) == 0, "cannot write");
    text_end = 0;
}

void ffwd_parallel_for(int parts, ffwd_task *task, void *context) {
    for (struct ffwd_part part = {0, parts}; part.number < parts; part.number++)
        task(context, part);
}

#endif
