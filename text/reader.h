/* Reads an input of numbers from a file or from memory, a block at a time.
 *
 * A problem describes its layout once, as calls of reader_number and reader_list. A `reading`
 * decides how closely the text must follow it. Every call returns false on a fault. */
#ifndef FFWD_TEXT_READER_H
#define FFWD_TEXT_READER_H

#include "text/fault.h"
#include "text/plain.h"
#include "text/stream.h"

struct field {
    const char *name;
    int64_t least;
    int64_t most;
    const char *reason; /* for `most`, if it comes from another number; else NULL */
};

/* One number's place in the layout. */
struct slot {
    const struct field *field;
    size_t index;   /* in a list, from 0, or FFWD_NO_INDEX */
    char separator; /* what follows it in the exact layout */
};

struct reader;

struct reading {
    bool (*number)(struct reader *in, struct slot slot, int64_t *value);
    bool (*finish)(struct reader *in);
    bool any_blanks; /* whether the fast path may be used */
};

struct source {
    int descriptor; /* STREAM_NONE for memory */
    const char *bytes;
    size_t count;
    size_t step; /* the most bytes that one read gives */
};

struct reader {
    struct source source;
    const struct reading *reading;
    struct fault *fault;
    bool vectors;
    bool ended;
    int read_error; /* errno of a failed read, or 0 */
    const char *cursor;
    char *end;
    struct position origin; /* of the block's first byte */
    int64_t found;          /* numbers so far */
    int64_t expected;       /* numbers in all, or 0 until the header has told */
    char buffer[PLAIN_MARGIN + STREAM_BLOCK + PLAIN_MARGIN];
};

FFWD_INLINE struct source source_file(int descriptor) {
    struct source source = {descriptor, NULL, 0, STREAM_BLOCK};
    return source;
}

FFWD_INLINE struct source source_memory(const char *bytes, size_t count) {
    struct source source = {STREAM_NONE, bytes, count, STREAM_BLOCK};
    return source;
}

void reader_open(struct reader *in, struct source source, const struct reading *reading,
                 struct fault *fault);
bool reader_number(struct reader *in, const struct field *field, char separator, int64_t *value);
/* Says how many numbers follow the header. */
void reader_expect(struct reader *in, int64_t count);
/* In the exact layout, `separator` is between the elements and a line feed follows the last. */
bool reader_list(struct reader *in, const struct field *field, char separator, struct numbers into,
                 size_t count);
/* Checks what follows the last number, if all went well so far. A failed read outranks any fault
 * of the input. */
bool reader_close(struct reader *in, bool well_so_far);

/* For readings. */

enum { END_OF_INPUT = -1 };

/* Drops what is behind the cursor and reads more. False at the end of the input. */
bool reader_refill(struct reader *in);
struct position reader_position(const struct reader *in);

/* The byte `ahead` of the cursor, which must be far less than a block. */
FFWD_INLINE int reader_peek(struct reader *in, size_t ahead) {
    while (FFWD_RARELY(in->cursor + ahead >= in->end))
        if (!reader_refill(in)) return END_OF_INPUT;
    return (unsigned char)in->cursor[ahead];
}

#endif
