/* Collects text in a block, and hands each full one to the sink. */
#include "text/writer.h"

#include "text/escape.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>

enum { LINE_WIDTH = 80 };

void writer_open(struct writer *out, struct sink sink) {
    out->sink = sink;
    out->has_colour = false;
    out->error = 0;
    out->threads = 1;
    out->used = 0;
}

void writer_open_buffer(struct writer *out, struct buffer *buffer) {
    buffer->length = 0;
    writer_open(out, sink_buffer(buffer));
}

/* Sends at most a block, so that writes stay aligned with a file's pages. */
void writer_flush(struct writer *out) {
    size_t count = FFWD_MIN(out->used, (size_t)STREAM_BLOCK);
    if (!out->error && !out->sink.write(&out->sink, out->block, count)) out->error = errno;
    out->used -= count;
    memmove(out->block, out->block + count, out->used);
}

void writer_advance(struct writer *out, size_t count) {
    out->used += count;
    if (out->used >= STREAM_BLOCK) writer_flush(out);
}

bool writer_close(struct writer *out, struct fault *fault) {
    writer_flush(out);
    errno = out->error;
    return !out->error || FAULT_CANNOT(fault, "write");
}

void writer_bytes(struct writer *out, const char *bytes, size_t count) {
    for (size_t part; count > 0; bytes += part, count -= part) {
        part = FFWD_MIN(count, STREAM_BLOCK - out->used);
        memcpy(out->block + out->used, bytes, part);
        writer_advance(out, part);
    }
}

void writer_string(struct writer *out, const char *string) {
    writer_bytes(out, string, strlen(string));
}

void writer_repeat(struct writer *out, char byte, int count) {
    for (; count > 0; count--) writer_bytes(out, &byte, 1);
}

/* Only what is longer than the slack needs memory of its own. */
void writer_format(struct writer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(out->block + out->used, WRITER_SLACK, format, arguments);
    va_end(arguments);
    if (length >= 0 && length < WRITER_SLACK) {
        writer_advance(out, (size_t)length);
        return;
    }
    char *whole = length < 0 ? NULL : malloc((size_t)length + 1);
    if (!whole) {
        out->error = ENOMEM;
        return;
    }
    va_start(arguments, format);
    (void)vsnprintf(whole, (size_t)length + 1, format, arguments);
    va_end(arguments);
    writer_bytes(out, whole, (size_t)length);
    free(whole);
}

void writer_wrap(struct writer *out, const char *paragraph) {
    size_t column = 0;
    while (*(paragraph += strspn(paragraph, " \n"))) {
        size_t word = strcspn(paragraph, " \n");
        if (column > 0) {
            bool fits = column + 1 + word <= LINE_WIDTH;
            writer_string(out, fits ? " " : "\n");
            column = fits ? column + 1 : 0;
        }
        writer_printable(out, paragraph, word);
        column += word;
        paragraph += word;
    }
    writer_string(out, "\n");
}

int decimal_width(int64_t value) {
    return snprintf(NULL, 0, "%" PRId64, value);
}
