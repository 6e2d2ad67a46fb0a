/* Blocks of zeroed memory. */
#ifndef FFWD_OS_MEMORY_H
#define FFWD_OS_MEMORY_H

#include <stddef.h>

/* NULL if there is none. It may give more than was asked, and then raises `size`. */
void *ffwd_memory_get(size_t *size);
void ffwd_memory_release(void *block, size_t size);

#endif
