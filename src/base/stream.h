/* Where bytes come from and go to: a file, memory, or whatever a front provides. */
#ifndef FFWD_BASE_STREAM_H
#define FFWD_BASE_STREAM_H

#include "base/compiler.h"

enum { STREAM_BLOCK = 64 << 10, ONLY_IN_ORDER = -1 };

struct source {
    /* Gives one byte at least, 0 at the end, or -1 with errno set. */
    ptrdiff_t (*read)(const struct source *source, int64_t offset, char *into, size_t most);
    /* A source with a size can be read anywhere, by several threads. Else ONLY_IN_ORDER. */
    int64_t size;
    const void *context;
    int64_t handle;
};

struct sink {
    /* Takes all the bytes, or sets errno. */
    bool (*write)(const struct sink *sink, const char *bytes, size_t count);
    void *context;
    int64_t handle;
};

#endif
