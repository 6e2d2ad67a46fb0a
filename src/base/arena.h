/* Zeroed arrays that are freed together. An arena that is all zeros is empty. */
#ifndef FFWD_BASE_ARENA_H
#define FFWD_BASE_ARENA_H

#include "base/compiler.h"

struct ffwd_arena {
    struct ffwd_block *newest;
    bool failed; /* some array came out NULL, so one check covers several */
};

void *ffwd_arena_take(struct ffwd_arena *arena, size_t count, size_t size);
void ffwd_arena_close(struct ffwd_arena *arena);

#define FFWD_TAKE(arena, type, count) ((type *)ffwd_arena_take(arena, count, sizeof(type)))

#endif
