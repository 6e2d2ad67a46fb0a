/* Sorts each stage's queries by block, and has the kernel sweep through those blocks. */
#include "engines/shuffler/sweep.h"

void ffwd_sweeps_init(struct ffwd_sweeps *sweeps, const struct ffwd_stages *stages,
                      struct ffwd_arena *arena) {
    sweeps->stages = stages;
    for (int i = 0; i < stages->parts; i++)
        ffwd_count_tree_init(&sweeps->places[i], stages->orbits->count, arena);
    sweeps->block = FFWD_TAKE(arena, uint32_t, stages->batches * FFWD_BATCH);
    sweeps->order = FFWD_TAKE(arena, uint32_t, stages->batches * FFWD_BATCH);
}

/* A counting sort. The queries of the stage's block i then stop at order[end[i]]. */
static void sort_by_block(const struct ffwd_stages *stages, const struct ffwd_batch *batch,
                          size_t batches, uint32_t *block, uint32_t *order, uint32_t *end) {
    for (size_t i = 0; i < batches; i++) {
        uint32_t *found = block + i * FFWD_BATCH;
        ffwd_find_blocks(stages, batch[i], found);
        for (uint32_t j = 0; j < batch[i].count; j++) end[found[j] % FFWD_STAGE_BLOCKS + 1]++;
    }
    for (int i = 0; i < FFWD_STAGE_BLOCKS; i++) end[i + 1] += end[i];
    for (size_t i = 0; i < batches; i++) {
        const uint32_t *found = block + i * FFWD_BATCH;
        struct ffwd_batch listed = batch[i];
        for (uint32_t j = 0; j < listed.count; j++)
            order[end[found[j] % FFWD_STAGE_BLOCKS]++] = listed.start + j;
    }
}

/* Passes many blocks at once, which is quicker than one by one as no query comes between. */
static void skip_to_block(const struct ffwd_orbits *orbits, struct ffwd_sweep *sweep,
                          uint32_t block) {
    uint64_t born_sum = 0;
    for (uint32_t i = 0; i < block * FFWD_FANOUT; i++) {
        ffwd_count_tree_mark(&sweep->places, orbits->place[i]);
        born_sum += (uint64_t)orbits->born[i];
    }
    ffwd_count_tree_recount(&sweep->places);
    sweep->blocks = block;
    sweep->born_sum = born_sum;
}

/* Each thread has a sweep of its own, for an equal share of the batches. */
static void sweep_part(void *context, struct ffwd_part part) {
    const struct ffwd_sweeps *sweeps = (const struct ffwd_sweeps *)context;
    const struct ffwd_stages *stages = sweeps->stages;
    const struct ffwd_batch *batch = stages->batch;
    size_t from = ffwd_part_start(part, stages->batches);
    size_t stop = ffwd_part_end(part, stages->batches);
    if (from == stop) return;
    uint32_t *block = sweeps->block + from * FFWD_BATCH;
    uint32_t *order = sweeps->order + from * FFWD_BATCH;
    struct ffwd_sweep sweep = {sweeps->places[part.number], 0, 0};
    skip_to_block(stages->orbits, &sweep, batch[from].stage * FFWD_STAGE_BLOCKS);
    for (size_t to = from; from < stop; from = to) {
        uint32_t end[FFWD_STAGE_BLOCKS + 1] = {0};
        while (to < stop && batch[to].stage == batch[from].stage) to++;
        sort_by_block(stages, batch + from, to - from, block, order, end);
        struct ffwd_stage stage = {stages->staged, order, end[FFWD_STAGE_BLOCKS], end,
                                   batch[from].stage * FFWD_STAGE_BLOCKS};
        ffwd_for_shuffler()->answer(stages->orbits, &sweep, stage);
    }
}

void ffwd_sweep_stages(struct ffwd_sweeps *sweeps) {
    ffwd_parallel_for(sweeps->stages->parts, sweep_part, sweeps);
}
