/* Finds each query's window and stage. While a query is staged, its value is the complement of its
 * position there, which is negative. */
#include "engines/shuffler/stages.h"

#include "engines/shuffler/finder.h"
#include "os/parallel.h"

#include <stdlib.h>

enum {
    MOST_STAGES = 306,       /* of 10^7 orbits */
    GROUP = FFWD_MOST_FOUND, /* queries that take each step together */
    FETCHED_AHEAD = 64
};

/* The queries of a group that come before the last birth. */
struct early_queries {
    int64_t word[GROUP];
    uint32_t place[GROUP];
    uint16_t number[GROUP]; /* in the group */
    uint16_t stage[GROUP];
    size_t count;
};

static uint32_t count_stages(const struct ffwd_orbits *orbits) {
    return (orbits->count - 1) / FFWD_STAGE_ORBITS + 1;
}

void ffwd_stages_init(struct ffwd_stages *stages, const struct ffwd_orbits *orbits,
                      struct ffwd_shuffle shuffle, size_t spare_bytes, int workers,
                      struct ffwd_arena *arena) {
    stages->orbits = orbits;
    stages->shuffle = shuffle;
    stages->parts = ffwd_parts_for(workers, shuffle.queries, FFWD_LEAST_ORBITS);
    /* Each thread has an unfinished batch for each stage. */
    stages->most_batches =
        shuffle.queries / FFWD_BATCH + (uint32_t)stages->parts * count_stages(orbits);
    stages->batches = 0;
    stages->finder = FFWD_TAKE(arena, struct ffwd_finder, 1);
    stages->batch = FFWD_TAKE(arena, struct ffwd_batch, stages->most_batches);
    size_t words =
        FFWD_MAX((size_t)stages->most_batches * FFWD_BATCH, spare_bytes / sizeof(int64_t) + 1);
    struct ffwd_elements staged = {FFWD_TAKE(arena, int64_t, words), NULL, 0};
    stages->staged = staged;
}

/* Query x asks for the element of orbit x mod n that is x / n windows after its birth. */
/*@ requires 1 <= orbits && count <= GROUP && \valid_read(index + (0 .. count - 1));
    requires \valid(orbit + (0 .. count - 1)) && \valid(rounds + (0 .. count - 1));
    requires index == rounds || \separated(index + (0 .. count - 1), rounds + (0 .. count - 1));
    requires \forall integer j; 0 <= j < count ==> 0 <= index[j] <= 1000000000000000000;
    ensures \forall integer j; 0 <= j < count ==>
        orbit[j] == \old(index[j]) % orbits && rounds[j] == \old(index[j]) / orbits; */
static void find_orbits(uint32_t orbits, const int64_t *index, uint32_t *orbit, int64_t *rounds,
                        size_t count) {
    /*@ loop invariant 0 <= j <= count;
        loop invariant \forall integer k; j <= k < count ==> index[k] == \at(index[k], Pre);
        loop invariant \forall integer k; 0 <= k < j ==>
            orbit[k] == \at(index[k], Pre) % orbits && rounds[k] == \at(index[k], Pre) / orbits;
        loop assigns j, orbit[0 .. count - 1], rounds[0 .. count - 1]; */
    for (size_t j = 0; j < count; j++) {
        int64_t asked = index[j];
        orbit[j] = (uint32_t)(asked % orbits);
        rounds[j] = asked / orbits;
    }
}

FFWD_INLINE void prefetch_birth(struct ffwd_elements birth, uint32_t orbit) {
    FFWD_PREFETCH_FAR(&birth.word[orbit]);
    if (birth.place) FFWD_PREFETCH_FAR(&birth.place[orbit]);
}

/* Once every orbit has been born, a rank is just a place. So each query is answered as if they had,
 * and those for which that is wrong are listed. */
static void answer_late_queries(const struct ffwd_orbits orbits, const int64_t *index,
                                int64_t *value, size_t count, struct early_queries *early) {
    uint32_t orbit[GROUP + FETCHED_AHEAD];
    find_orbits(orbits.count, index, orbit, value, count);
    memset(orbit + count, 0, FETCHED_AHEAD * sizeof *orbit);
    for (size_t j = 0; j < FETCHED_AHEAD; j++) prefetch_birth(orbits.birth, orbit[j]);
    int shift = orbits.birth.shift;
    int64_t last_birth = orbits.birth.word[orbits.count - 1] >> shift;
    size_t listed = 0;
    for (size_t j = 0; j < count; j++) {
        prefetch_birth(orbits.birth, orbit[j + FETCHED_AHEAD]);
        int64_t window = (orbits.birth.word[orbit[j]] >> shift) + value[j];
        uint32_t place = ffwd_place_at(orbits.birth, orbit[j]);
        value[j] = ffwd_value_in_window(window, orbits.count, orbits.born_sum, place);
        early->word[listed] = FFWD_MIN(window, last_birth) << shift;
        early->place[listed] = place;
        early->number[listed] = (uint16_t)j;
        listed += window < last_birth;
    }
    early->count = listed;
}

/* Returns the position of its first query. */
static uint32_t open_batch(struct ffwd_stages *stages, uint32_t stage) {
    uint32_t number = __atomic_fetch_add(&stages->batches, 1, __ATOMIC_RELAXED);
    struct ffwd_batch batch = {stage, number * FFWD_BATCH, FFWD_BATCH};
    stages->batch[number] = batch;
    return batch.start;
}

static void stage_queries(void *context, struct ffwd_part part) {
    struct ffwd_stages *stages = (struct ffwd_stages *)context;
    const struct ffwd_shuffle shuffle = stages->shuffle;
    const struct ffwd_elements staged = stages->staged;
    uint32_t next[MOST_STAGES] = {0}; /* position for a query of stage i */
    size_t end = ffwd_part_end(part, shuffle.queries);
    for (size_t from = ffwd_part_start(part, shuffle.queries); from < end; from += GROUP) {
        struct early_queries early;
        int64_t *value = shuffle.value + from;
        answer_late_queries(*stages->orbits, shuffle.index + from, value,
                            FFWD_MIN(end - from, (size_t)GROUP), &early);
        ffwd_for_shuffler()->find(stages->finder, early.word, early.stage, early.count);
        for (size_t j = 0; j < early.count; j++) {
            uint32_t at = next[early.stage[j]];
            if (FFWD_RARELY(at % FFWD_BATCH == 0)) at = open_batch(stages, early.stage[j]);
            next[early.stage[j]] = at + 1;
            __builtin_prefetch(&staged.word[at] + 16);
            ffwd_put_element(staged, at, early.word[j] >> staged.shift, early.place[j]);
            value[early.number[j]] = ~(int64_t)at;
        }
    }
    for (uint32_t i = 0; i < MOST_STAGES; i++)
        if (next[i] % FFWD_BATCH) stages->batch[next[i] / FFWD_BATCH].count = next[i] % FFWD_BATCH;
}

static int by_stage(const void *one, const void *other) {
    return (int)((const struct ffwd_batch *)one)->stage -
           (int)((const struct ffwd_batch *)other)->stage;
}

void ffwd_sort_into_stages(struct ffwd_stages *stages) {
    ffwd_finder_fill(stages->finder, stages->orbits, 0, stages->orbits->count, FFWD_STAGE_ORBITS);
    ffwd_parallel_for(stages->parts, stage_queries, stages);
    qsort(stages->batch, stages->batches, sizeof *stages->batch, by_stage);
}
