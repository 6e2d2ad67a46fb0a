#include "text/prose.h"

#include "lib/bits.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>

enum { LINE_WIDTH = 80 };

static bool text_append(struct text *text, const char *bytes, size_t count) {
    if (text->length + count >= text->capacity) {
        size_t capacity = FFWD_MAX(2 * text->capacity, text->length + count + 1);
        char *grown = realloc(text->bytes, capacity);
        if (!grown) return false;
        text->bytes = grown;
        text->capacity = capacity;
    }
    memcpy(text->bytes + text->length, bytes, count);
    text->length += count;
    text->bytes[text->length] = '\0';
    return true;
}

static bool drain_to_text(struct writer *out, const char *bytes, size_t count) {
    return text_append(out->text, bytes, count);
}

bool text_read(struct text *text, int descriptor, size_t most) {
    char block[STREAM_BLOCK];
    text->length = 0;
    while (text->length <= most) {
        ptrdiff_t count = stream_read(descriptor, block, sizeof block);
        if (count < 0 || !text_append(text, block, (size_t)count)) return false;
        if (count == 0) return true;
    }
    errno = EFBIG;
    return false;
}

void writer_open_text(struct writer *out, struct text *text) {
    writer_open(out, STREAM_NONE);
    out->drain = drain_to_text;
    out->text = text;
    text->length = 0;
}

void text_free(struct text *text) {
    free(text->bytes);
    *text = (struct text){0};
}

void writer_bytes(struct writer *out, const char *bytes, size_t count) {
    while (count > 0) {
        size_t part = FFWD_MIN(count, STREAM_BLOCK - out->used);
        memcpy(out->buffer + out->used, bytes, part);
        out->used += part;
        bytes += part;
        count -= part;
        if (out->used == STREAM_BLOCK) writer_flush(out);
    }
}

void writer_string(struct writer *out, const char *string) {
    writer_bytes(out, string, strlen(string));
}

void writer_repeat(struct writer *out, char byte, int count) {
    for (; count > 0; count--) writer_bytes(out, &byte, 1);
}

void writer_format(struct writer *out, const char *format, ...) {
    char *formatted;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&formatted, format, arguments);
    va_end(arguments);
    if (length < 0) {
        out->error = ENOMEM;
        return;
    }
    writer_bytes(out, formatted, (size_t)length);
    free(formatted);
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
        writer_bytes(out, paragraph, word);
        column += word;
        paragraph += word;
    }
    writer_string(out, "\n");
}

int decimal_width(int64_t value) {
    return snprintf(NULL, 0, "%" PRId64, value);
}
