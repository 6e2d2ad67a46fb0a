/* Reads, writes and evicts the cache's entries. Each ends with a checksum. */
#include "run/cache/cache.h"

#include "os/files.h"
#include "os/system.h"
#include "text/files.h"

#include <stdlib.h>

enum { MOST_BYTES = 1 << 30, MOST_ITEMS = 1000, LARGEST_ENTRY = 1 << 27 };

/* $FFWD_CACHE may have other things in it, so ours are in a folder of their own. */
const char *cache_open(struct ffwd_arena *arena) {
    const char *root = os_variable(arena, "FFWD_CACHE");
    if (!root) root = users_folder(arena, os_ways.cache_variable, os_ways.cache_in_home);
    if (!root) return NULL;
    make_folders(arena, root);
    const char *cache = path_join(arena, root, "builds");
    return os_make_own_folder(cache) ? os_absolute(arena, cache) : NULL;
}

static const char *path_of(struct ffwd_arena *arena, const char *cache, struct key key) {
    return string_format(arena, "%s/%016" PRIx64 "%016" PRIx64, cache, key.first, key.second);
}

bool cache_read(const char *cache, struct key key, struct buffer *entry) {
    struct ffwd_arena arena = {0};
    struct fault unread;
    const char *path = path_of(&arena, cache, key);
    bool is_whole = os_kind_of(path, false) == OS_FILE &&
                    file_read(path, entry, LARGEST_ENTRY, &unread) && entry->length >= sizeof key;
    if (is_whole) {
        entry->length -= sizeof key;
        struct key checksum = key_mix_bytes(key, entry->bytes, entry->length);
        is_whole = memcmp(&checksum, entry->bytes + entry->length, sizeof checksum) == 0;
    }
    if (is_whole) os_touch(path);
    ffwd_arena_close(&arena);
    return is_whole;
}

struct item {
    const char *path;
    int64_t bytes;
    int64_t used;
};

static int latest_first(const void *one, const void *other) {
    int64_t first = ((const struct item *)one)->used;
    int64_t second = ((const struct item *)other)->used;
    return (first < second) - (first > second);
}

static struct item item_at(struct ffwd_arena *arena, const char *path) {
    struct os_stamp stamp = os_stamp_of(path);
    struct strings names = {0};
    if (os_kind_of(path, false) == OS_FOLDER) (void)os_list(path, arena, &names);
    for (size_t i = 0; i < names.count; i++)
        stamp.size += os_stamp_of(path_join(arena, path, names.item[i])).size;
    return (struct item){path, stamp.size, stamp.modified};
}

/* An entry, or a folder from os_private_folder. */
static bool is_ours(const char *name) {
    if (string_starts(name, ".ffwd-")) return true;
    return strlen(name) == 2 * sizeof(struct key) && !name[strspn(name, "0123456789abcdef")];
}

static void evict(const char *cache, struct ffwd_arena *arena) {
    struct strings all = {0};
    struct strings names = {0};
    if (!os_list(cache, arena, &all)) return;
    for (size_t i = 0; i < all.count; i++)
        if (is_ours(all.item[i])) strings_add(arena, &names, all.item[i]);
    struct item *items = FFWD_TAKE(arena, struct item, names.count);
    if (!items) return;
    for (size_t i = 0; i < names.count; i++)
        items[i] = item_at(arena, path_join(arena, cache, names.item[i]));
    if (arena->failed) return;
    qsort(items, names.count, sizeof *items, latest_first);
    int64_t bytes = 0;
    for (size_t i = 0; i < names.count; i++) {
        bytes += items[i].bytes;
        if (bytes > MOST_BYTES || i >= MOST_ITEMS) (void)remove_tree(items[i].path);
    }
}

void cache_write(const char *cache, struct key key, struct buffer *entry) {
    struct ffwd_arena arena = {0};
    struct fault unwritten;
    struct key checksum = key_mix_bytes(key, entry->bytes, entry->length);
    const char *folder =
        entry->length < LARGEST_ENTRY / 2 ? os_private_folder(&arena, cache) : NULL;
    if (folder) {
        const char *staged = path_join(&arena, folder, "entry");
        const char *path = path_of(&arena, cache, key);
        if (buffer_append(entry, (const char *)&checksum, sizeof checksum) &&
            file_write(staged, entry->bytes, entry->length, &unwritten))
            (void)os_rename(staged, path);
        (void)remove_tree(folder);
    }
    evict(cache, &arena);
    ffwd_arena_close(&arena);
}
