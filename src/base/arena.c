/* Cuts arrays out of large blocks of zeroed memory. */
#include "base/arena.h"

#include "os/memory.h"

struct ffwd_block {
    struct ffwd_block *older;
    size_t size;
    size_t used;
};

/* Each array starts a cache line. The header of a block takes the first. */
enum { CACHE_LINE = 64 };

void *ffwd_arena_take(struct ffwd_arena *arena, size_t count, size_t size) {
    struct ffwd_block *block = arena->newest;
    size_t bytes = count * size;
    arena->failed |= count > SIZE_MAX / 2 / size;
    if (!arena->failed && (!block || block->used + bytes > block->size)) {
        size_t room = CACHE_LINE + bytes;
        block = (struct ffwd_block *)ffwd_memory_get(&room);
        arena->failed = !block;
        if (!block) return NULL;
        block->older = arena->newest;
        block->size = room;
        block->used = CACHE_LINE;
        arena->newest = block;
    }
    if (arena->failed) return NULL;
    char *start = (char *)block + block->used;
    block->used += (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    return start;
}

void ffwd_arena_close(struct ffwd_arena *arena) {
    for (struct ffwd_block *block; (block = arena->newest);) {
        arena->newest = block->older;
        ffwd_memory_release(block, block->size);
    }
    arena->failed = false;
}
