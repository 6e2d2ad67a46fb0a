/* A value is its window's start plus its orbit's rank among those begun by then. One sweep over
 * the orbits finds every rank. It goes in stages, each of which fits in the cache. */
#include "lib/shuffler/sweep.h"

#include "lib/shuffler/orbits.h"
#include "os/parallel.h"

enum {
    STAGE_TIERS = 3,
    STAGE_BLOCKS = 1 << 4 * STAGE_TIERS,
    ANSWERED = 255, /* no stage: 10^7 orbits make 153 */
    PLACE_BITS = 24,
    GROUP = 256 /* queries whose loads overlap */
};

struct sweep {
    struct ffwd_orbits orbits;
    /* A search tree: tier 0 has each block's first birth, and so on upwards. */
    int64_t *first_born[FFWD_MOST_TIERS];
    int tiers;
    const int64_t *index;
    uint32_t count;
    int64_t *value;  /* at first, each query's window */
    uint32_t *label; /* each query's stage and place; later, a stage's order by block */
    uint32_t *block;
    struct ffwd_query *staged;
    uint32_t next[FFWD_MOST_PARTS][ANSWERED + 1]; /* in `staged`, for each part and stage */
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

/* Once every orbit has begun, a rank is just a place, and the query needs no stage. */
static void find_windows(void *context, struct ffwd_part part) {
    struct sweep *sweep = (struct sweep *)context;
    const struct ffwd_orbits orbits = sweep->orbits;
    uint32_t last = orbits.count - 1;
    size_t end = ffwd_part_end(part, sweep->count);
    for (size_t from = ffwd_part_start(part, sweep->count); from < end; from += GROUP) {
        size_t count = FFWD_MIN(end - from, (size_t)GROUP);
        struct ffwd_query query[GROUP];
        uint32_t stage[GROUP];
        for (size_t j = 0; j < count; j++) {
            query[j].window = sweep->index[from + j] / orbits.count;
            stage[j] = (uint32_t)(sweep->index[from + j] % orbits.count);
            __builtin_prefetch(&orbits.born[stage[j]]);
            __builtin_prefetch(&orbits.place[stage[j]]);
        }
        for (size_t j = 0; j < count; j++) {
            query[j].window += orbits.born[stage[j]];
            query[j].place = orbits.place[stage[j]];
        }
        search_tiers(sweep, FFWD_MOST_TIERS, STAGE_TIERS, 0, query, stage, count);
        for (size_t j = 0; j < count; j++) {
            int64_t since = query[j].window - orbits.born[last];
            int64_t waits = -(int64_t)(since < 0); /* a mask: a branch would be a coin toss */
            int64_t value =
                query[j].place + ffwd_window_start(orbits.key[last], orbits.offset[last],
                                                   since & ~waits, orbits.count);
            stage[j] |= ANSWERED & ~(uint32_t)waits;
            sweep->value[from + j] = (query[j].window & waits) | (value & ~waits);
            sweep->label[from + j] = stage[j] << PLACE_BITS | query[j].place;
            sweep->next[part.number][stage[j]]++;
        }
    }
}

/* Turns counts into starts. A part's answered queries all go to one spare cell. */
static void place_stages(struct sweep *sweep, int parts) {
    uint32_t start = 0;
    for (int stage = 0; stage <= ANSWERED; stage++) {
        for (int part = 0; part < parts; part++) {
            uint32_t size = stage == ANSWERED ? 16U : sweep->next[part][stage];
            sweep->next[part][stage] = start;
            start += size;
        }
    }
}

static void sort_into_stages(void *context, struct ffwd_part part) {
    struct sweep *sweep = (struct sweep *)context;
    uint32_t *next = sweep->next[part.number];
    uint32_t end = (uint32_t)ffwd_part_end(part, sweep->count);
    for (uint32_t j = (uint32_t)ffwd_part_start(part, sweep->count); j < end; j++) {
        uint32_t stage = sweep->label[j] >> PLACE_BITS;
        struct ffwd_query query = {sweep->value[j], sweep->label[j] % (1 << PLACE_BITS), j};
        sweep->staged[next[stage]] = query;
        next[stage] += stage != ANSWERED;
    }
}

/* Finds each query's block, and their order by it. */
static void order_stage(const struct sweep *sweep, uint32_t stage, const struct ffwd_query *query,
                        uint32_t count, uint32_t *block, uint32_t *order) {
    uint32_t next[STAGE_BLOCKS + 1] = {0};
    for (uint32_t from = 0; from < count; from += GROUP)
        search_tiers(sweep, STAGE_TIERS, 0, stage, query + from, block + from,
                     FFWD_MIN(count - from, (uint32_t)GROUP));
    for (uint32_t j = 0; j < count; j++) next[block[j] % STAGE_BLOCKS + 1]++;
    for (int i = 0; i < STAGE_BLOCKS; i++) next[i + 1] += next[i];
    for (uint32_t j = 0; j < count; j++) order[next[block[j] % STAGE_BLOCKS]++] = j;
}

/* A part takes an equal share of the staged queries. Its tree starts with all earlier stages. */
static void sweep_stages(void *context, struct ffwd_part part) {
    struct sweep *sweep = (struct sweep *)context;
    const struct ffwd_count_tree *places = &sweep->places[part.number];
    const uint32_t *stage_end = sweep->next[part.count - 1];
    uint32_t from = (uint32_t)ffwd_part_start(part, stage_end[ANSWERED - 1]);
    uint32_t end = (uint32_t)ffwd_part_end(part, stage_end[ANSWERED - 1]);
    if (from == end) return;
    uint32_t *block = sweep->block + from;
    uint32_t *order = sweep->label + from;
    uint32_t stage = 0;
    while (stage_end[stage] <= from) stage++;
    uint32_t swept = stage * STAGE_BLOCKS;
    for (uint32_t i = 0; i < swept * FFWD_FANOUT; i++)
        places->leaf[sweep->orbits.place[i] / 64] |= UINT64_C(1) << sweep->orbits.place[i] % 64;
    ffwd_count_tree_recount(places);
    for (uint32_t count; from < end; from += count, stage++) {
        count = FFWD_MIN(stage_end[stage], end) - from;
        order_stage(sweep, stage, sweep->staged + from, count, block, order);
        ffwd_for_shuffler()->answer(&sweep->orbits, places, &swept, sweep->staged + from, block,
                                    order, count, sweep->value);
    }
}

bool ffwd_sweep_queries(const int64_t *key, uint32_t key_count, const int64_t *index,
                        uint32_t count, int64_t *value, int workers) {
    struct ffwd_arena arena = {NULL, false};
    struct sweep sweep;
    int parts = ffwd_parts_for(workers, count, FFWD_LEAST_ORBITS);
    memset(sweep.next, 0, sizeof sweep.next);
    sweep.index = index;
    sweep.count = count;
    sweep.value = value;
    if (ffwd_orbits_init(&sweep.orbits, key, key_count, &arena, workers))
        build_search_tree(&sweep, &arena);
    for (int i = 0; i < parts; i++) ffwd_count_tree_init(&sweep.places[i], key_count, &arena);
    sweep.label = FFWD_TAKE(&arena, uint32_t, count);
    sweep.block = FFWD_TAKE(&arena, uint32_t, count);
    sweep.staged = FFWD_TAKE(&arena, struct ffwd_query, count + FFWD_MOST_PARTS * FFWD_FANOUT);
    bool allocated = !arena.failed;
    if (allocated) {
        ffwd_parallel_for(parts, find_windows, &sweep);
        place_stages(&sweep, parts);
        ffwd_parallel_for(parts, sort_into_stages, &sweep);
        ffwd_parallel_for(parts, sweep_stages, &sweep);
    }
    ffwd_arena_close(&arena);
    return allocated;
}
