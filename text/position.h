/* Lines and columns, from 1. LF, CRLF and a lone CR each end a line; a column is a character. */
#ifndef FFWD_TEXT_POSITION_H
#define FFWD_TEXT_POSITION_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct position {
    int64_t line;
    int64_t column;
};

/* Where `count` bytes of text lead to. Reads text[-1], to tell the second half of a CRLF. */
struct position position_after(struct position start, const char *text, size_t count, bool vectors);

#endif
