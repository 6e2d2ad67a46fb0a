/* Bytes in memory, which their owner frees. A buffer that is all zeros is empty. */
#ifndef FFWD_BASE_BUFFER_H
#define FFWD_BASE_BUFFER_H

#include "base/stream.h"

struct buffer {
    char *bytes; /* a NUL follows them, once anything has been appended */
    size_t length;
    size_t capacity;
};

/* These three set errno on failure. */
bool buffer_append(struct buffer *buffer, const char *bytes, size_t count);
/* Replaces the bytes by those of another buffer. */
bool buffer_copy(struct buffer *to, const struct buffer *from);
/* Replaces the bytes by all of a source, which may have `most` at most. */
bool buffer_read(struct buffer *buffer, struct source source, size_t most);
void buffer_swap(struct buffer *one, struct buffer *other);
void buffer_free(struct buffer *buffer);

struct source source_memory(const char *bytes, size_t count);
/* Appends. */
struct sink sink_buffer(struct buffer *buffer);

FFWD_INLINE bool buffers_are_equal(const struct buffer *one, const struct buffer *other) {
    if (one->length != other->length) return false;
    return one->length == 0 || memcmp(one->bytes, other->bytes, one->length) == 0;
}

FFWD_INLINE struct source source_buffer(const struct buffer *buffer) {
    return source_memory(buffer->bytes, buffer->length);
}

#endif
