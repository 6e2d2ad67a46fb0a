/* Writes text to a sink, a block at a time. After a failure it drops everything, so a caller need
 * only check writer_close, and `error` in a loop that might run long. */
#ifndef FFWD_TEXT_WRITER_H
#define FFWD_TEXT_WRITER_H

#include "base/buffer.h"
#include "base/list_maker.h"
#include "text/fault.h"

enum { WRITER_SLACK = 8 << 10 };

struct writer {
    struct sink sink;
    int error;   /* errno of the first failure, or 0 */
    int threads; /* that long lists may use */
    bool has_colour;
    size_t used; /* less than a block between calls */
    char block[STREAM_BLOCK + WRITER_SLACK];
};

void writer_open(struct writer *out, struct sink sink);
/* Replaces what the buffer holds. It is whole once the writer is closed. */
void writer_open_buffer(struct writer *out, struct buffer *buffer);
/* Counts bytes that were put at block + used, at most WRITER_SLACK of them. */
void writer_advance(struct writer *out, size_t count);
void writer_flush(struct writer *out);
bool writer_close(struct writer *out, struct fault *fault);

void writer_bytes(struct writer *out, const char *bytes, size_t count);
void writer_string(struct writer *out, const char *string);
void writer_repeat(struct writer *out, char byte, int count);
FFWD_PRINTF(2) void writer_format(struct writer *out, const char *format, ...);
/* Fills lines of at most 80 columns with the words of `paragraph`. */
void writer_wrap(struct writer *out, const char *paragraph);

/* Writes each value and a separator; a line feed follows the last. */
void writer_list32(struct writer *out, const int32_t *value, size_t count, char separator);
void writer_list64(struct writer *out, const int64_t *value, size_t count, char separator);

/* The same for a list that is never whole in memory. */
void writer_made_list(struct writer *out, ffwd_list_maker *make, const void *context, size_t count,
                      char separator);

/* The length of a number in decimal. */
int decimal_width(int64_t value);

FFWD_INLINE const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}

#endif
