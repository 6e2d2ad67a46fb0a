#include "lib/shuffler/orbits.h"

static size_t padded_count(uint32_t count) {
    return (size_t)ffwd_orbit_blocks(count) * FFWD_ORBIT_BLOCK;
}

size_t ffwd_orbits_room(uint32_t count) {
    return FFWD_ROOM(int64_t, padded_count(count)) + FFWD_ROOM(uint32_t, count) +
           FFWD_ROOM(uint32_t, padded_count(count)) + ffwd_count_tree_room(count);
}

/* From key[i - 1] to key[i] every window is i wide. The gap alone is divided, and the offset is
 * carried afterwards, so that no division waits for the one before it. */
static void find_births(struct ffwd_orbits *orbits, const int64_t *key) {
    uint64_t window = 0;
    uint32_t offset = 0;
    for (uint32_t i = 1, count = orbits->count; i < count; i++) {
        uint64_t gap = (uint64_t)(key[i] - key[i - 1]);
        offset += (uint32_t)(gap % i);
        uint32_t carry = offset >= i;
        offset -= i & (0U - carry);
        window += gap / i + carry;
        orbits->born[i] = (int64_t)window;
        orbits->offset[i] = offset;
    }
    for (size_t i = orbits->count; i < padded_count(orbits->count); i++)
        orbits->born[i] = INT64_MAX;
}

void ffwd_orbits_init(struct ffwd_orbits *orbits, const int64_t *key, uint32_t count,
                      struct ffwd_arena *arena, bool vectors) {
    orbits->count = count;
    orbits->born = FFWD_TAKE(arena, int64_t, padded_count(count));
    orbits->offset = FFWD_TAKE(arena, uint32_t, count);
    orbits->place = FFWD_TAKE(arena, uint32_t, padded_count(count));
    ffwd_count_tree_init(&orbits->places, count, arena, vectors);
    find_births(orbits, key);
    /* Undo the births, last first: each orbit has the offset-th place that later ones left. */
    ffwd_count_tree_take(&orbits->places, orbits->offset, orbits->place, count);
}
