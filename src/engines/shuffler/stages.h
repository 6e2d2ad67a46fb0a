/* The sweep takes the queries in the order of their windows. They are sorted twice, so that each
 * sort stays in the cache: here by stage, which is a run of 32,768 births, and then within each. */
#ifndef FFWD_ENGINES_SHUFFLER_STAGES_H
#define FFWD_ENGINES_SHUFFLER_STAGES_H

#include "engines/shuffler/orbits.h"
#include "engines/shuffler/values.h"

enum {
    FFWD_STAGE_BLOCKS = FFWD_MOST_BOUNDS,
    FFWD_STAGE_ORBITS = FFWD_STAGE_BLOCKS * FFWD_FANOUT,
    FFWD_BATCH = 256 /* queries */
};

/* Up to FFWD_BATCH queries of one stage, side by side among the staged ones. */
struct ffwd_batch {
    uint32_t stage;
    uint32_t start;
    uint32_t count;
};

struct ffwd_stages {
    const struct ffwd_orbits *orbits;
    struct ffwd_shuffle shuffle;
    int parts;
    struct ffwd_finder *finder; /* of a window's stage */
    struct ffwd_elements staged;
    struct ffwd_batch *batch; /* in the order of their stages, once the queries are sorted */
    uint32_t most_batches;
    uint32_t batches; /* atomic while they are sorted */
};

/* The staged words have room for `spare_bytes` at least. The arena tells whether memory ran out. */
void ffwd_stages_init(struct ffwd_stages *stages, const struct ffwd_orbits *orbits,
                      struct ffwd_shuffle shuffle, size_t spare_bytes, int workers,
                      struct ffwd_arena *arena);
/* Answers each query whose window comes after the last birth, and stages the others. */
void ffwd_sort_into_stages(struct ffwd_stages *stages);

#endif
