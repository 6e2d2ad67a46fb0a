/* Finds where each orbit is born. */
#include "engines/shuffler/orbits.h"

#include "os/parallel.h"

enum { TAKEN_TOGETHER = 256 };

struct birth {
    int64_t window;
    int64_t offset;
};

/* From one key entry to the next, `gap` further, every window is `width` wide. The gap alone is
 * divided, and the offset is carried afterwards, so that no division waits for the one before. */
/*@ requires 1 <= width <= 10000000 && 0 <= last.offset < width;
    requires 1 <= gap && 0 <= last.window && last.window + gap <= 1000000000000000000;
    assigns \nothing;
    ensures 0 <= \result.offset < width;
    ensures last.window <= \result.window <= last.window + gap; */
FFWD_INLINE struct birth next_birth(struct birth last, int64_t gap, int64_t width) {
    int64_t offset = last.offset + gap % width;
    int64_t carry = offset >= width;
    struct birth next = {last.window + gap / width + carry, offset - width * carry};
    return next;
}

static void find_births(struct ffwd_orbits orbits) {
    struct birth birth = {0, 0};
    for (uint32_t i = 1; i < orbits.count; i++) {
        birth = next_birth(birth, orbits.key[i] - orbits.key[i - 1], i);
        orbits.born[i] = birth.window;
        orbits.offset[i] = (uint32_t)birth.offset;
    }
    for (uint32_t i = orbits.count; i % FFWD_FANOUT; i++) orbits.born[i] = INT64_MAX;
}

struct undoing {
    const struct ffwd_orbits *orbits;
    struct ffwd_count_tree free_places[FFWD_MOST_PARTS];
};

/* Undoes the births, last first: each orbit has the offset-th place that later ones left. A part
 * hands out one range of places, and needs only to count the free ones below and inside it. */
static void find_places(void *context, struct ffwd_part part) {
    const struct undoing *undoing = (const struct undoing *)context;
    const struct ffwd_orbits orbits = *undoing->orbits;
    const struct ffwd_count_tree *tree = &undoing->free_places[part.number];
    uint32_t first = (uint32_t)ffwd_part_start(part, orbits.count);
    uint32_t below = first;
    uint32_t to_end = first + tree->slots;
    /* No rank reaches the spare bits. */
    memset(tree->leaf, 0xff, (tree->slots / 64 + 1) * sizeof *tree->leaf);
    ffwd_count_tree_recount(tree);
    for (uint32_t i = orbits.count; i > 0;) {
        uint32_t orbit[TAKEN_TOGETHER];
        int32_t rank[TAKEN_TOGETHER];
        uint32_t place[TAKEN_TOGETHER];
        size_t count = 0;
        while (i > 0 && count < TAKEN_TOGETHER) {
            uint32_t offset = orbits.offset[--i];
            orbit[count] = i;
            rank[count] = (int32_t)(offset - below);
            count += offset - below < to_end - below;
            to_end -= offset < to_end;
            below -= offset < below;
        }
        ffwd_count_tree_take(tree, rank, place, count);
        for (size_t j = 0; j < count; j++) orbits.place[orbit[j]] = first + place[j];
    }
}

bool ffwd_orbits_init(struct ffwd_orbits *orbits, const int64_t *key, uint32_t count,
                      struct ffwd_arena *arena, int workers) {
    orbits->count = count;
    orbits->key = key;
    orbits->born = FFWD_TAKE(arena, int64_t, count + FFWD_FANOUT);
    orbits->offset = FFWD_TAKE(arena, uint32_t, count);
    orbits->place = FFWD_TAKE(arena, uint32_t, count + FFWD_FANOUT);
    struct undoing undoing;
    undoing.orbits = orbits;
    struct ffwd_part part = {0, ffwd_parts_for(workers, count, FFWD_LEAST_ORBITS)};
    for (; part.number < part.count; part.number++) {
        size_t places = ffwd_part_end(part, count) - ffwd_part_start(part, count);
        ffwd_count_tree_init(&undoing.free_places[part.number], (uint32_t)places, arena);
    }
    if (arena->failed) return false;
    find_births(*orbits);
    ffwd_parallel_for(part.count, find_places, &undoing);
    return true;
}
