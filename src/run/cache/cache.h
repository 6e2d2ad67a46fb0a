/* The user's cache: files that are named by a key, and folders that those refer to. Whatever goes
 * wrong in it only makes an entry absent, so nothing here has a fault. */
#ifndef FFWD_RUN_CACHE_CACHE_H
#define FFWD_RUN_CACHE_CACHE_H

#include "base/buffer.h"
#include "base/strings.h"
#include "layout/set.h"

/* Its folder, or NULL if there is none that is the user's alone. */
const char *cache_open(struct ffwd_arena *arena);
/* False unless the entry is there, and whole. */
bool cache_read(const char *cache, struct key key, struct buffer *entry);
/* Another command sees all of it or none. The least lately used then go, to bound the cache. */
void cache_write(const char *cache, struct key key, struct buffer *entry);

#endif
