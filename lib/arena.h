/* One zeroed block of memory, carved into arrays.
 *
 * Faulting in a megabyte of ordinary pages can cost as much as reading a whole input, so a call
 * takes all its memory at once, in huge pages where the system has them. */
#ifndef FFWD_LIB_ARENA_H
#define FFWD_LIB_ARENA_H

#include <stdbool.h>
#include <stddef.h>

struct ffwd_arena {
    void *block;
    size_t mapped; /* the block's size if it was mapped, or 0 if it came from calloc */
    char *next;
    char *end;
};

/* The bytes to ask for on behalf of one array: it starts on a cache line of its own. */
#define FFWD_ROOM(type, count) (sizeof(type) * (count) + 64)
#define FFWD_TAKE(arena, type, count) ((type *)ffwd_arena_take(arena, sizeof(type) * (count)))

/* Memory is not touched until it is used. */
bool ffwd_arena_open(struct ffwd_arena *arena, size_t bytes);
void *ffwd_arena_take(struct ffwd_arena *arena, size_t bytes);
/* Harmless on an arena that is all zeros, or that failed to open. */
void ffwd_arena_close(struct ffwd_arena *arena);

#endif
