/* Bytes in and out of a file descriptor. */
#ifndef FFWD_TEXT_STREAM_H
#define FFWD_TEXT_STREAM_H

#include <stdbool.h>
#include <stddef.h>

enum { STREAM_NONE = -1, STREAM_INPUT = 0, STREAM_OUTPUT = 1, STREAM_BLOCK = 64 << 10 };

/* Waits for one byte at least. Returns how many came: 0 at the end, or -1 with errno set. */
ptrdiff_t stream_read(int descriptor, char *bytes, size_t most);
/* Writes them all, or sets errno. */
bool stream_write(int descriptor, const char *bytes, size_t count);

#endif
