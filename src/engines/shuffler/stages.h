/* The sweep takes the queries in the order of their windows. They are sorted twice, so that each
 * sort stays in the cache: here by stage, which is a run of 65,536 births, and then within each. */
#ifndef FFWD_ENGINES_SHUFFLER_STAGES_H
#define FFWD_ENGINES_SHUFFLER_STAGES_H

#include "engines/shuffler/orbits.h"
#include "engines/shuffler/values.h"

enum {
    FFWD_STAGE_TIERS = 3,
    FFWD_STAGE_BLOCKS = 1 << 4 * FFWD_STAGE_TIERS,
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
    /* A search tree over the births: first_born[0][i] is the first of block i, and each tier above
     * has every 16th of the tier below. */
    int64_t *first_born[FFWD_MOST_TIERS];
    int tiers;
    struct ffwd_query *staged; /* it has room for 4 bytes an orbit at least */
    struct ffwd_batch *batch;  /* in the order of their stages, once the queries are sorted */
    uint32_t batches;
};

/* The arena tells whether memory ran out. */
void ffwd_stages_init(struct ffwd_stages *stages, const struct ffwd_orbits *orbits,
                      struct ffwd_shuffle shuffle, int workers, struct ffwd_arena *arena);
/* Answers each query whose window comes after the last birth, and stages the others. */
void ffwd_sort_into_stages(struct ffwd_stages *stages);
/* Finds the block of the last birth in or before each window of a batch. */
void ffwd_find_blocks(const struct ffwd_stages *stages, struct ffwd_batch batch, uint32_t *block);
/* Gives the queries that were staged their values, once the sweep has found them. */
void ffwd_collect_values(struct ffwd_stages *stages);

#endif
