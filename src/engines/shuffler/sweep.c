/* Sorts each stage's queries by block, and has the kernel sweep through those blocks. */
#include "engines/shuffler/sweep.h"

#include "engines/shuffler/finder.h"
#include "os/parallel.h"

struct ffwd_sweeper {
    struct ffwd_sweep sweep;
    struct ffwd_finder finder;           /* of a window's block in the stage */
    uint32_t end[FFWD_STAGE_BLOCKS + 1]; /* the queries of its block i stop at order[end[i]] */
    uint16_t *block;
    uint32_t *order;
};

void ffwd_sweeps_init(struct ffwd_sweeps *sweeps, const struct ffwd_stages *stages,
                      struct ffwd_arena *arena) {
    uint32_t nodes = stages->orbits->count / FFWD_PLACES_IN_NODE + 1;
    sweeps->stages = stages;
    sweeps->sweeper = FFWD_TAKE(arena, struct ffwd_sweeper, (size_t)stages->parts);
    for (int i = 0; sweeps->sweeper && i < stages->parts; i++) {
        struct ffwd_place_set *places = &sweeps->sweeper[i].sweep.places;
        places->nodes = nodes;
        places->line = FFWD_TAKE(arena, uint64_t, nodes * FFWD_WAYS * FFWD_LINE_WORDS);
        places->before_line = FFWD_TAKE(arena, uint16_t, nodes * FFWD_WAYS);
    }
    sweeps->block = FFWD_TAKE(arena, uint16_t, stages->most_batches * FFWD_BATCH);
    sweeps->order = FFWD_TAKE(arena, uint32_t, stages->most_batches * FFWD_BATCH);
}

/* A counting sort of the batches of one stage. */
static void sort_by_block(struct ffwd_sweeper *sweeper, const int64_t *staged,
                          const struct ffwd_batch *batch, size_t batches) {
    uint32_t *end = sweeper->end;
    memset(sweeper->end, 0, sizeof sweeper->end);
    for (size_t i = 0; i < batches; i++) {
        uint16_t *found = sweeper->block + i * FFWD_BATCH;
        const int64_t *coming = staged + batch[FFWD_MIN(i + 1, batches - 1)].start;
        for (size_t j = 0; j < FFWD_BATCH; j += 8) __builtin_prefetch(coming + j);
        ffwd_for_shuffler()->find(&sweeper->finder, staged + batch[i].start, found, batch[i].count);
        for (uint32_t j = 0, count = batch[i].count; j < count; j++) end[found[j] + 1]++;
    }
    for (int i = 0; i < FFWD_STAGE_BLOCKS; i++) end[i + 1] += end[i];
    for (size_t i = 0; i < batches; i++) {
        const uint16_t *found = sweeper->block + i * FFWD_BATCH;
        struct ffwd_batch listed = batch[i];
        for (uint32_t j = 0; j < listed.count; j++)
            sweeper->order[end[found[j]]++] = listed.start + j;
    }
}

static void sweep_stage(struct ffwd_sweeper *sweeper, const struct ffwd_stages *stages,
                        const struct ffwd_batch *batch, size_t batches) {
    uint32_t from = batch->stage * FFWD_STAGE_ORBITS;
    uint32_t end = FFWD_MIN(from + FFWD_STAGE_ORBITS, stages->orbits->count);
    ffwd_finder_fill(&sweeper->finder, stages->orbits, from, end, FFWD_FANOUT);
    sort_by_block(sweeper, stages->staged.word, batch, batches);
    struct ffwd_stage stage = {stages->staged, sweeper->order, sweeper->end[FFWD_STAGE_BLOCKS],
                               sweeper->end, from / FFWD_FANOUT};
    ffwd_for_shuffler()->answer(stages->orbits, &sweeper->sweep, stage);
}

/* Each thread has a sweep of its own, for an equal share of the batches. */
static void sweep_part(void *context, struct ffwd_part part) {
    const struct ffwd_sweeps *sweeps = (const struct ffwd_sweeps *)context;
    const struct ffwd_stages *stages = sweeps->stages;
    const struct ffwd_batch *batch = stages->batch;
    size_t from = ffwd_part_start(part, stages->batches);
    size_t stop = ffwd_part_end(part, stages->batches);
    if (from == stop) return;
    struct ffwd_sweeper *sweeper = &sweeps->sweeper[part.number];
    sweeper->block = sweeps->block + from * FFWD_BATCH;
    sweeper->order = sweeps->order + from * FFWD_BATCH;
    ffwd_for_shuffler()->begin_sweep(stages->orbits, &sweeper->sweep,
                                     batch[from].stage * FFWD_STAGE_BLOCKS);
    for (size_t to = from; from < stop; from = to) {
        while (to < stop && batch[to].stage == batch[from].stage) to++;
        sweep_stage(sweeper, stages, batch + from, to - from);
    }
}

void ffwd_sweep_stages(struct ffwd_sweeps *sweeps) {
    ffwd_parallel_for(sweeps->stages->parts, sweep_part, sweeps);
}
