/* Reads a source a block at a time, and keeps count of lines and columns. */
#include "text/reader.h"

#include <errno.h>

void reader_open(struct reader *in, struct source source, struct fault *fault) {
    memset(in, 0, offsetof(struct reader, buffer) + (size_t)2 * PLAIN_MARGIN);
    in->source = source;
    in->fault = fault;
    in->cursor = in->end = in->buffer + PLAIN_MARGIN;
    in->counted = 0;
    in->origin = (struct position){1, 1};
}

/* Where `count` bytes of text lead to. Reads text[-1], to tell the second half of a CRLF. */
static struct position position_after(struct position start, const char *text, size_t count) {
    struct tally tally = ffwd_for_text()->tally(text, count);
    size_t line_start = count > 0 && text[0] == '\n';
    if (tally.line_ends > 0) {
        line_start = count;
        while (text[line_start - 1] != '\n' && text[line_start - 1] != '\r') line_start--;
        start.line += (int64_t)tally.line_ends;
        start.column = 1;
        tally = ffwd_for_text()->tally(text + line_start, count - line_start);
    }
    start.column += (int64_t)(count - line_start - tally.continuations);
    return start;
}

int64_t reader_offset(const struct reader *in) {
    return in->offset + (in->cursor - (in->buffer + PLAIN_MARGIN));
}

/* Reads again what went by uncounted. */
static void count_up_to_block(struct reader *in) {
    char again[1 + STREAM_BLOCK];
    while (in->counted < in->offset) {
        int64_t before = in->counted > 0;
        size_t most = (size_t)FFWD_MIN(in->offset - in->counted, STREAM_BLOCK);
        again[0] = '\0';
        ptrdiff_t got = in->source.read(&in->source, in->counted - before, again + 1 - before,
                                        most + (size_t)before) -
                        (ptrdiff_t)before;
        if (got <= 0) {
            in->read_error = EIO;
            return;
        }
        in->origin = position_after(in->origin, again + 1, (size_t)got);
        in->counted += got;
    }
}

struct position reader_position(struct reader *in) {
    const char *block = in->buffer + PLAIN_MARGIN;
    if (in->counted < in->offset) count_up_to_block(in);
    return position_after(in->origin, block, (size_t)(in->cursor - block));
}

bool reader_refill(struct reader *in) {
    if (in->ended) return false;
    char *block = in->buffer + PLAIN_MARGIN;
    size_t kept = (size_t)(in->end - in->cursor);
    if (in->source.size == ONLY_IN_ORDER) {
        in->origin = reader_position(in);
        in->counted = reader_offset(in);
    }
    in->offset = reader_offset(in);
    memmove(block - 1, in->cursor - 1, kept + 1); /* with the byte before, for CRLF */
    ptrdiff_t got =
        in->source.read(&in->source, in->offset + (int64_t)kept, block + kept, STREAM_BLOCK - kept);
    if (got < 0) in->read_error = errno;
    in->ended = got <= 0;
    in->cursor = block;
    in->end = block + kept + (in->ended ? 0 : got);
    memset(in->end, 0, PLAIN_MARGIN);
    return !in->ended;
}

void reader_skip_to(struct reader *in, int64_t offset) {
    in->offset = offset;
    in->cursor = in->end = in->buffer + PLAIN_MARGIN;
    in->end[-1] = in->end[0] = '\0';
    in->ended = false;
}

bool reader_close(struct reader *in, bool well_so_far) {
    errno = in->read_error;
    return in->read_error ? FAULT_CANNOT(in->fault, "read") : well_so_far;
}
