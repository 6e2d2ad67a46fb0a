/* The library's only system calls are here. */
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE 1
#endif
#include "lib/arena.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

/* AddressSanitizer watches only memory from calloc, and must be told where each array ends. */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#undef MADV_HUGEPAGE
#else
#define ASAN_POISON_MEMORY_REGION(start, bytes) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, bytes) ((void)0)
#endif

enum { CACHE_LINE = 64, HUGE_PAGE = 2 << 20, WORTH_A_HUGE_PAGE = 256 << 10 };

static char *align_up(void *start, size_t alignment) {
    return (char *)start + (alignment - (uintptr_t)start % alignment) % alignment;
}

bool ffwd_arena_open(struct ffwd_arena *arena, size_t bytes) {
    arena->block = NULL;
    arena->mapped = 0;
#ifdef MADV_HUGEPAGE
    if (bytes >= WORTH_A_HUGE_PAGE) {
        size_t mapped = bytes + (size_t)2 * HUGE_PAGE; /* room to round both ends */
        void *block =
            mmap(NULL, mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (block == MAP_FAILED) return false;
        (void)madvise(block, mapped, MADV_HUGEPAGE); /* only advice: a refusal costs time */
        arena->block = block;
        arena->mapped = mapped;
        arena->next = align_up(block, HUGE_PAGE);
        arena->end = arena->next + bytes;
        return true;
    }
#endif
    arena->block = calloc(bytes, 1);
    if (!arena->block) return false;
    arena->next = (char *)arena->block;
    arena->end = arena->next + bytes;
    ASAN_POISON_MEMORY_REGION(arena->block, bytes);
    return true;
}

void *ffwd_arena_take(struct ffwd_arena *arena, size_t bytes) {
    char *start = align_up(arena->next, CACHE_LINE);
    arena->next = start + bytes;
    assert(arena->next <= arena->end);
    ASAN_UNPOISON_MEMORY_REGION(start, bytes);
    return start;
}

void ffwd_arena_close(struct ffwd_arena *arena) {
#ifdef MADV_HUGEPAGE
    if (arena->mapped) (void)munmap(arena->block, arena->mapped);
#endif
    if (!arena->mapped) free(arena->block);
    arena->block = NULL;
    arena->mapped = 0;
}
