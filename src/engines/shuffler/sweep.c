/* A value is its window's start plus its orbit's rank among those begun by then. One sweep over
 * the orbits finds every rank. It goes in stages, each of which fits in the cache. */
#include "engines/shuffler/sweep.h"

#include "engines/shuffler/orbits.h"
#include "os/parallel.h"

#include <stdlib.h>

enum {
    STAGE_TIERS = 3,
    STAGE_BLOCKS = 1 << 4 * STAGE_TIERS,
    MOST_STAGES = 153, /* of 10^7 orbits */
    GROUP = 256        /* queries whose loads overlap */
};

/* Up to GROUP queries of one stage, side by side in `staged`. */
struct batch {
    uint32_t stage;
    uint32_t start;
    uint32_t count;
};

struct sweep {
    struct ffwd_orbits orbits;
    /* A search tree: tier 0 has each block's first birth, and so on upwards. */
    int64_t *first_born[FFWD_MOST_TIERS];
    int tiers;
    const int64_t *index;
    int64_t *value;
    uint32_t count;
    struct ffwd_query *staged;
    struct batch *batch;
    uint32_t batches;
    uint32_t *block; /* of each query in the stage at hand */
    uint32_t *order;
    struct ffwd_count_tree places[FFWD_MOST_PARTS];
};

static void build_search_tree(struct sweep *sweep, struct ffwd_arena *arena) {
    const int64_t *below = sweep->orbits.born;
    uint32_t count = ffwd_blocks_of(sweep->orbits.count);
    for (sweep->tiers = 0; count > 1; count = ffwd_blocks_of(count)) {
        int64_t *tier = FFWD_TAKE(arena, int64_t, count + FFWD_FANOUT);
        if (!tier) return;
        for (size_t i = 0; i < count + FFWD_FANOUT; i++)
            tier[i] = i < count ? below[i * FFWD_FANOUT] : INT64_MAX;
        below = sweep->first_born[sweep->tiers++] = tier;
    }
}

/* Takes queries from `start`, a node of tier `top` - 1, down to tier `bottom`. */
static void search_tiers(const struct sweep *sweep, int top, int bottom, uint32_t start,
                         const struct ffwd_query *query, uint32_t *node, size_t count) {
    for (size_t j = 0; j < count; j++) node[j] = start;
    for (int tier = FFWD_MIN(top, sweep->tiers); tier-- > bottom;)
        ffwd_for_shuffler()->search(sweep->first_born[tier], query, node, count);
}

/* Division is slow. A product comes first, and is right unless the index is huge. */
static void find_windows(struct ffwd_orbits orbits, const int64_t *index, struct ffwd_query *query,
                         size_t count) {
    uint32_t orbit[GROUP];
    double share = 1.0 / orbits.count;
    for (size_t j = 0; j < count; j++) {
        int64_t rounds = (int64_t)(((double)index[j] + 0.5) * share);
        if (FFWD_RARELY((uint64_t)(index[j] - rounds * orbits.count) >= orbits.count))
            rounds = index[j] / orbits.count;
        query[j].window = rounds;
        orbit[j] = (uint32_t)(index[j] - rounds * orbits.count);
        __builtin_prefetch(&orbits.born[orbit[j]]);
        __builtin_prefetch(&orbits.place[orbit[j]]);
    }
    for (size_t j = 0; j < count; j++) {
        query[j].window += orbits.born[orbit[j]];
        query[j].place = orbits.place[orbit[j]];
    }
}

/* Once every orbit has begun, a rank is just a place. So each query is first answered as if they
 * had, and the others wait for their stage. */
static void stage_queries(void *context, struct ffwd_part part) {
    const struct sweep all = *(const struct sweep *)context;
    uint32_t last = all.orbits.count - 1;
    uint32_t next[MOST_STAGES];
    uint32_t fresh = (uint32_t)ffwd_part_start(part, all.batches);
    for (uint32_t stage = 0; stage <= last / FFWD_FANOUT / STAGE_BLOCKS; stage++)
        next[stage] = fresh++ * GROUP;
    uint32_t end = (uint32_t)ffwd_part_end(part, all.count);
    for (uint32_t from = (uint32_t)ffwd_part_start(part, all.count); from < end; from += GROUP) {
        uint32_t count = FFWD_MIN(end - from, (uint32_t)GROUP);
        struct ffwd_query query[GROUP];
        uint32_t stage[GROUP];
        uint32_t waiting = 0;
        find_windows(all.orbits, all.index + from, query, count);
        for (uint32_t j = 0; j < count; j++) {
            int64_t since = query[j].window - all.orbits.born[last];
            all.value[from + j] =
                query[j].place + ffwd_window_start(all.orbits.key[last], all.orbits.offset[last],
                                                   FFWD_MAX(since, 0), all.orbits.count);
            query[waiting] = query[j];
            query[waiting].number = from + j;
            waiting += since < 0;
        }
        search_tiers(&all, FFWD_MOST_TIERS, STAGE_TIERS, 0, query, stage, waiting);
        for (uint32_t j = 0; j < waiting; j++) {
            uint32_t at = next[stage[j]]++;
            struct batch batch = {stage[j], at - at % GROUP, at % GROUP + 1};
            all.staged[at] = query[j];
            all.batch[at / GROUP] = batch;
            if (FFWD_RARELY(batch.count == GROUP)) next[stage[j]] = fresh++ * GROUP;
        }
    }
}

/* Empty ones go last. */
static int by_stage(const void *one, const void *other) {
    const struct batch *a = (const struct batch *)one, *b = (const struct batch *)other;
    return a->count && b->count ? (int)a->stage - (int)b->stage : !a->count - !b->count;
}

/* Lists the queries of one stage's batches by block. Each block's list then stops at its `end`. */
static void order_stage(const struct sweep *sweep, const struct batch *batch, size_t batches,
                        uint32_t *block, uint32_t *order, uint32_t *end) {
    for (size_t i = 0; i < batches; i++) {
        search_tiers(sweep, STAGE_TIERS, 0, batch->stage, sweep->staged + batch[i].start,
                     block + i * GROUP, batch[i].count);
        for (uint32_t j = 0; j < batch[i].count; j++)
            end[block[i * GROUP + j] % STAGE_BLOCKS + 1]++;
    }
    for (int i = 0; i < STAGE_BLOCKS; i++) end[i + 1] += end[i];
    for (size_t i = 0; i < batches; i++)
        for (uint32_t j = 0, count = batch[i].count; j < count; j++)
            order[end[block[i * GROUP + j] % STAGE_BLOCKS]++] = batch[i].start + j;
}

/* A part takes an equal share of the batches. Its tree starts with all earlier stages. */
static void sweep_stages(void *context, struct ffwd_part part) {
    const struct sweep *sweep = (const struct sweep *)context;
    const struct ffwd_count_tree *places = &sweep->places[part.number];
    size_t from = ffwd_part_start(part, sweep->batches);
    size_t stop = ffwd_part_end(part, sweep->batches);
    if (from == stop) return;
    uint32_t *block = sweep->block + from * GROUP;
    uint32_t *order = sweep->order + from * GROUP;
    uint32_t swept = sweep->batch[from].stage * STAGE_BLOCKS;
    for (uint32_t i = 0; i < swept * FFWD_FANOUT; i++)
        places->leaf[sweep->orbits.place[i] / 64] |= UINT64_C(1) << sweep->orbits.place[i] % 64;
    ffwd_count_tree_recount(places);
    for (size_t to = from; from < stop; from = to) {
        uint32_t end[STAGE_BLOCKS + 1] = {0};
        uint32_t stage = sweep->batch[from].stage;
        while (to < stop && sweep->batch[to].stage == stage) to++;
        order_stage(sweep, sweep->batch + from, to - from, block, order, end);
        struct ffwd_stage listed = {sweep->staged, order, end[STAGE_BLOCKS], end,
                                    stage * STAGE_BLOCKS};
        ffwd_for_shuffler()->answer(&sweep->orbits, places, &swept, listed, sweep->value);
    }
}

bool ffwd_sweep_queries(const int64_t *key, uint32_t key_count, const int64_t *index,
                        uint32_t count, int64_t *value, int workers) {
    struct ffwd_arena arena = {NULL, false};
    struct sweep sweep;
    int parts = ffwd_parts_for(workers, count, FFWD_LEAST_ORBITS);
    sweep.index = index;
    sweep.value = value;
    sweep.count = count;
    /* Each part has an unfinished batch for each stage. */
    sweep.batches = count / GROUP + (uint32_t)parts * (key_count / FFWD_FANOUT / STAGE_BLOCKS + 4);
    if (ffwd_orbits_init(&sweep.orbits, key, key_count, &arena, workers))
        build_search_tree(&sweep, &arena);
    for (int i = 0; i < parts; i++) ffwd_count_tree_init(&sweep.places[i], key_count, &arena);
    sweep.batch = FFWD_TAKE(&arena, struct batch, sweep.batches);
    sweep.block = FFWD_TAKE(&arena, uint32_t, sweep.batches * GROUP);
    sweep.order = FFWD_TAKE(&arena, uint32_t, sweep.batches * GROUP);
    sweep.staged = FFWD_TAKE(&arena, struct ffwd_query, sweep.batches * GROUP);
    bool allocated = !arena.failed;
    if (allocated) {
        ffwd_parallel_for(parts, stage_queries, &sweep);
        qsort(sweep.batch, sweep.batches, sizeof *sweep.batch, by_stage);
        while (sweep.batches > 0 && sweep.batch[sweep.batches - 1].count == 0) sweep.batches--;
        ffwd_parallel_for(parts, sweep_stages, &sweep);
    }
    ffwd_arena_close(&arena);
    return allocated;
}
