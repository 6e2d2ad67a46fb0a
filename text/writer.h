/* Writes text to a file or to memory, a block at a time. After a failure it drops everything, so
 * a caller need only check writer_close, and `error` in a loop that might run long. */
#ifndef FFWD_TEXT_WRITER_H
#define FFWD_TEXT_WRITER_H

#include "text/digits.h"
#include "text/fault.h"
#include "text/stream.h"

/* Text in memory, which its owner frees. A NUL follows it. */
struct text {
    char *bytes;
    size_t length;
    size_t capacity;
};

enum { WRITER_GROUP = 256 }; /* numbers written between two looks at the room left */

struct writer {
    /* Takes the bytes, or sets errno. */
    bool (*drain)(struct writer *out, const char *bytes, size_t count);
    int descriptor;
    struct text *text;
    int error; /* errno of the first failure, or 0 */
    bool vectors;
    size_t used; /* less than a block between calls */
    char buffer[STREAM_BLOCK + WRITER_GROUP * DIGITS_ROOM];
};

void writer_open(struct writer *out, int descriptor);
void writer_flush(struct writer *out);
bool writer_close(struct writer *out, struct fault *fault);

/* Writes each value and a separator; a line feed follows the last. */
void writer_list32(struct writer *out, const int32_t *value, size_t count, char separator);
void writer_list64(struct writer *out, const int64_t *value, size_t count, char separator);

#endif
