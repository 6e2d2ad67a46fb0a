/* Grows buffers, and reads and writes them as streams. */
#include "base/buffer.h"

#include <errno.h>
#include <stdlib.h>

bool buffer_append(struct buffer *buffer, const char *bytes, size_t count) {
    if (!buffer->bytes || buffer->length + count >= buffer->capacity) {
        size_t capacity = FFWD_MAX(2 * buffer->capacity, buffer->length + count + 1);
        char *grown = realloc(buffer->bytes, capacity);
        if (!grown) {
            errno = ENOMEM;
            return false;
        }
        buffer->bytes = grown;
        buffer->capacity = capacity;
    }
    if (count > 0) memcpy(buffer->bytes + buffer->length, bytes, count);
    buffer->length += count;
    buffer->bytes[buffer->length] = '\0';
    return true;
}

bool buffer_copy(struct buffer *to, const struct buffer *from) {
    to->length = 0;
    return buffer_append(to, from->bytes, from->length);
}

bool buffer_read(struct buffer *buffer, struct source source, size_t most) {
    char block[STREAM_BLOCK];
    buffer->length = 0;
    while (buffer->length <= most) {
        ptrdiff_t count = source.read(&source, (int64_t)buffer->length, block, sizeof block);
        if (count < 0 || !buffer_append(buffer, block, (size_t)count)) return false;
        if (count == 0) return true;
    }
    errno = EFBIG;
    return false;
}

void buffer_swap(struct buffer *one, struct buffer *other) {
    struct buffer kept = *one;
    *one = *other;
    *other = kept;
}

void buffer_free(struct buffer *buffer) {
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}

static ptrdiff_t read_memory(const struct source *source, int64_t offset, char *into, size_t most) {
    if (offset >= source->size) return 0;
    most = FFWD_MIN(most, (size_t)(source->size - offset));
    memcpy(into, (const char *)source->context + offset, most);
    return (ptrdiff_t)most;
}

struct source source_memory(const char *bytes, size_t count) {
    return (struct source){read_memory, (int64_t)count, bytes, 0};
}

static bool write_buffer(const struct sink *sink, const char *bytes, size_t count) {
    return buffer_append(sink->context, bytes, count);
}

struct sink sink_buffer(struct buffer *buffer) {
    return (struct sink){write_buffer, buffer, 0};
}
