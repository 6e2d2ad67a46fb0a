/* Gets zeroed memory from the system, in huge pages where it has them. */
#include "os/memory.h"

#include <stdint.h>
#include <stdlib.h>

/* ASan watches only calloc. */
#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__)
#include <sys/mman.h>

/* Faulting in small pages can cost as much as reading the input, so a large block is huge pages,
 * with room for more arrays. */
enum { WORTH_MAPPING = 256 << 10, HUGE_PAGE = 2 << 20, ROOM_TO_SPARE = 4 * HUGE_PAGE };

void *ffwd_memory_get(size_t *size) {
    if (*size < WORTH_MAPPING) return calloc(*size, 1);
    *size = *size / HUGE_PAGE * HUGE_PAGE + ROOM_TO_SPARE;
    char *mapped = (char *)mmap(NULL, *size + HUGE_PAGE, PROT_READ | PROT_WRITE,
                                MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) return NULL;
    size_t before = HUGE_PAGE - (uintptr_t)mapped % HUGE_PAGE;
    (void)munmap(mapped, before);
    *size = *size + HUGE_PAGE - before;
    (void)madvise(mapped + before, *size, MADV_HUGEPAGE); /* a refusal costs only time */
    return mapped + before;
}

void ffwd_memory_release(void *block, size_t size) {
    if (size < WORTH_MAPPING)
        free(block);
    else
        (void)munmap(block, size);
}
#else
void *ffwd_memory_get(size_t *size) {
    return calloc(*size, 1);
}

void ffwd_memory_release(void *block, size_t size) {
    (void)size;
    free(block);
}
#endif
