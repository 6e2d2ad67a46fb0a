/* Every conductor's last compartment is n, less the entries that come after their last one: the
 * younger ones, and those behind it in its tie. An entry's `age` is how long before the end (the
 * entry into compartment n) it comes. */
#include "engines/conductors/last.h"

#include "engines/conductors/crowds.h"
#include "os/parallel.h"

enum {
    SEGMENT = 13 << 18, /* ages that are sieved together, and so must share the cache */
    ERA = 256,          /* ages: the entries of one era fit in 32 bits */
    FETCHED_SOON = 24
};

struct ending {
    const struct ffwd_crew *crew;
    int64_t compartments;
    struct ffwd_entry end;
    uint32_t *age; /* of each conductor's last entry */
    uint32_t oldest[FFWD_MOST_PARTS];
    uint32_t eras;
    struct ffwd_sieve window;
    uint32_t *younger; /* entries younger than each age, in its era; at first, the sieve's excess */
    int64_t *younger_eras;
    int64_t *last;
};

/* Turns each wait from the end into the age of that conductor's last entry. */
static void age_last_entries(void *context, struct ffwd_part part) {
    struct ending *all = (struct ending *)context;
    const uint32_t *pace = all->crew->pace;
    uint32_t *age = all->age;
    uint32_t oldest = 0;
    uint32_t taker = (uint32_t)all->end.conductor;
    uint32_t end = (uint32_t)ffwd_part_end(part, all->crew->count);
    for (uint32_t i = (uint32_t)ffwd_part_start(part, all->crew->count); i < end; i++) {
        uint32_t since = pace[i] - age[i];
        age[i] = age[i] == 0 && i <= taker ? 0 : since;
        oldest = FFWD_MAX(oldest, age[i]);
    }
    all->oldest[part.number] = oldest;
}

/* Ids go from last to first, so those that a last entry finds in its tie come behind it. */
static void sieve_entries(void *context, struct ffwd_part part) {
    const struct ending *all = (const struct ending *)context;
    size_t from = ffwd_part_start(part, all->eras) * ERA;
    size_t ages = ffwd_part_end(part, all->eras) * ERA - from;
    struct ffwd_part segment = {0, (int)((ages + SEGMENT - 1) / SEGMENT)};
    for (; segment.number < segment.count; segment.number++)
        ffwd_for_conductors()->sieve(&all->window,
                                     (uint32_t)(from + ffwd_part_start(segment, ages)),
                                     (uint32_t)(from + ffwd_part_end(segment, ages)));
}

static void count_younger_entries(void *context, struct ffwd_part part) {
    const struct ending all = *(const struct ending *)context;
    for (size_t era = ffwd_part_start(part, all.eras); era < ffwd_part_end(part, all.eras); era++) {
        uint32_t sum = 0;
        for (size_t age = era * ERA; age < (era + 1) * ERA; age++) {
            uint32_t size = all.window.size[age];
            size += all.younger[age];
            all.younger[age] = sum;
            sum += size;
        }
        all.younger_eras[era + 1] = sum;
    }
}

static void hand_out_numbers(void *context, struct ffwd_part part) {
    const struct ending all = *(const struct ending *)context;
    size_t end = ffwd_part_end(part, all.crew->count);
    for (size_t i = ffwd_part_start(part, all.crew->count); i < end; i++) {
        __builtin_prefetch(&all.younger[all.age[i + FETCHED_SOON]]);
        uint32_t age = all.age[i];
        all.last[i] = all.compartments - all.younger_eras[age / ERA] - all.younger[age] -
                      all.window.behind[i];
    }
}

/* Counts the entries of each age, and those behind each last one. */
static bool sieve_window(struct ending *all, struct ffwd_arena *arena) {
    uint32_t oldest = 0;
    for (int i = 0; i < all->crew->parts; i++) oldest = FFWD_MAX(oldest, all->oldest[i]);
    all->eras = oldest / ERA + 1;
    uint32_t ages = all->eras * ERA;
    all->younger = FFWD_TAKE(arena, uint32_t, ages);
    all->younger_eras = FFWD_TAKE(arena, int64_t, all->eras + 1);
    all->window.age = all->age;
    all->window.count = all->crew->count;
    all->window.behind = FFWD_TAKE(arena, uint32_t, all->crew->count);
    all->window.size = FFWD_TAKE(arena, uint8_t, ages);
    all->window.excess = all->younger;
    struct ffwd_crowds crowds;
    if (arena->failed || !ffwd_crowds_find(&crowds, all->crew, all->age, ages - 1, arena))
        return false;
    all->window.pace = crowds.sieved_pace;
    ffwd_parallel_for(all->crew->parts, sieve_entries, all);
    return ffwd_crowds_count(&crowds, all->younger, all->window.behind, arena);
}

enum ffwd_inspection ffwd_number_last_entries(const struct ffwd_crew *crew, int64_t compartments,
                                              int64_t *last) {
    struct ffwd_arena arena = {NULL, false};
    struct ending all;
    memset(&all, 0, sizeof all);
    all.crew = crew;
    all.compartments = compartments;
    all.last = last;
    all.age = FFWD_TAKE(&arena, uint32_t, crew->count + FETCHED_SOON);
    if (!all.age) return FFWD_SHORT_OF_MEMORY;

    enum ffwd_inspection result = FFWD_PAST_THE_CLOCK;
    if (ffwd_crew_find(crew, compartments, all.age, &all.end)) {
        ffwd_parallel_for(crew->parts, age_last_entries, &all);
        result = sieve_window(&all, &arena) ? FFWD_INSPECTED : FFWD_SHORT_OF_MEMORY;
    }
    if (result == FFWD_INSPECTED) {
        ffwd_parallel_for(crew->parts, count_younger_entries, &all);
        for (size_t era = 0; era < all.eras; era++)
            all.younger_eras[era + 1] += all.younger_eras[era];
        ffwd_parallel_for(crew->parts, hand_out_numbers, &all);
    }

    ffwd_arena_close(&arena);
    return result;
}
