/* The sweep over the births, which answers the staged queries. */
#ifndef FFWD_ENGINES_SHUFFLER_SWEEP_H
#define FFWD_ENGINES_SHUFFLER_SWEEP_H

#include "engines/shuffler/stages.h"

struct ffwd_sweeps {
    const struct ffwd_stages *stages;
    struct ffwd_sweeper *sweeper; /* for each thread */
    /* Room for the stage that each thread is at: the block of query i, and the queries by block. */
    uint16_t *block;
    uint32_t *order;
};

/* The arena tells whether memory ran out. */
void ffwd_sweeps_init(struct ffwd_sweeps *sweeps, const struct ffwd_stages *stages,
                      struct ffwd_arena *arena);
/* Replaces the word of each staged query by its value. */
void ffwd_sweep_stages(struct ffwd_sweeps *sweeps);

#endif
