/* A cursor in a source, which is read a block at a time. */
#ifndef FFWD_TEXT_READER_H
#define FFWD_TEXT_READER_H

#include "base/stream.h"
#include "kernels/text.h"
#include "text/fault.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { END_OF_INPUT = -1 };

struct reader {
    struct source source;
    struct fault *fault;
    bool ended;
    int read_error; /* errno of a failed read, or 0 */
    const char *cursor;
    char *end;
    int64_t offset; /* of the block in the source */
    char buffer[PLAIN_MARGIN + STREAM_BLOCK + PLAIN_MARGIN];
    /* Lines are counted up to `counted`: as they go by, or if the source allows, only on demand. */
    int64_t counted;
    struct position origin;
};

void reader_open(struct reader *in, struct source source, struct fault *fault);
/* Drops what is behind the cursor and reads more. False at the end of the input. */
bool reader_refill(struct reader *in);
int64_t reader_offset(const struct reader *in);
/* Moves on, in a source that has a size, to an offset that is not inside a CRLF. */
void reader_skip_to(struct reader *in, int64_t offset);
struct position reader_position(struct reader *in);
/* Returns `well_so_far`, unless a read has failed: that outranks any fault of the input. */
bool reader_close(struct reader *in, bool well_so_far);

/* The byte `ahead` of the cursor, which must be far less than a block. */
FFWD_INLINE int reader_peek(struct reader *in, size_t ahead) {
    while (FFWD_RARELY(in->cursor + ahead >= in->end))
        if (!reader_refill(in)) return END_OF_INPUT;
    return (unsigned char)in->cursor[ahead];
}

FFWD_INLINE bool reader_has(struct reader *in, size_t ahead, const char *text) {
    for (; *text; text++, ahead++)
        if (reader_peek(in, ahead) != (unsigned char)*text) return false;
    return true;
}

#endif
