/* Finds each query's window and stage. While a query is staged, its value is the complement of its
 * position there, which is negative. */
#include "engines/shuffler/stages.h"

#include <stdlib.h>

enum { MOST_STAGES = 153 }; /* of 10^7 orbits */

static uint32_t count_stages(const struct ffwd_orbits *orbits) {
    return (orbits->count - 1) / FFWD_FANOUT / FFWD_STAGE_BLOCKS + 1;
}

void ffwd_stages_init(struct ffwd_stages *stages, const struct ffwd_orbits *orbits,
                      struct ffwd_shuffle shuffle, int workers, struct ffwd_arena *arena) {
    stages->orbits = orbits;
    stages->shuffle = shuffle;
    stages->parts = ffwd_parts_for(workers, shuffle.queries, FFWD_LEAST_ORBITS);
    stages->tiers = 0;
    for (uint32_t nodes = ffwd_blocks_of(orbits->count); nodes > 1; nodes = ffwd_blocks_of(nodes))
        stages->first_born[stages->tiers++] = FFWD_TAKE(arena, int64_t, nodes + FFWD_FANOUT);
    /* Each thread has an unfinished batch for each stage. */
    stages->batches =
        shuffle.queries / FFWD_BATCH + (uint32_t)stages->parts * (count_stages(orbits) + 3);
    stages->batch = FFWD_TAKE(arena, struct ffwd_batch, stages->batches);
    stages->staged = FFWD_TAKE(arena, struct ffwd_query,
                               FFWD_MAX(stages->batches * FFWD_BATCH, orbits->count / 3 + 1));
}

static void fill_search_tree(const struct ffwd_stages *stages) {
    const int64_t *below = stages->orbits->born;
    uint32_t nodes = stages->orbits->count;
    for (int tier = 0; tier < stages->tiers; below = stages->first_born[tier++]) {
        nodes = ffwd_blocks_of(nodes);
        for (size_t i = 0; i < nodes + FFWD_FANOUT; i++)
            stages->first_born[tier][i] = i < nodes ? below[i * FFWD_FANOUT] : INT64_MAX;
    }
}

/* Takes queries from `start`, a node of tier `top` - 1, down to tier `bottom`. */
static void search_tiers(const struct ffwd_stages *stages, int top, int bottom, uint32_t start,
                         const struct ffwd_query *query, uint32_t *node, size_t count) {
    for (size_t j = 0; j < count; j++) node[j] = start;
    for (int tier = FFWD_MIN(top, stages->tiers); tier-- > bottom;)
        ffwd_for_shuffler()->search(stages->first_born[tier], query, node, count);
}

void ffwd_find_blocks(const struct ffwd_stages *stages, struct ffwd_batch batch, uint32_t *block) {
    search_tiers(stages, FFWD_STAGE_TIERS, 0, batch.stage, stages->staged + batch.start, block,
                 batch.count);
}

/* All the orbits are found before any is looked up, so that those loads overlap. */
/*@ requires 1 <= orbits.count && count <= FFWD_BATCH && \valid(query + (0 .. count - 1));
    requires \valid_read(index + (0 .. count - 1));
    requires \valid_read(orbits.born + (0 .. orbits.count - 1));
    requires \valid_read(orbits.place + (0 .. orbits.count - 1));
    requires \separated(query + (0 .. count - 1), index + (0 .. count - 1));
    requires \separated(query + (0 .. count - 1), orbits.born + (0 .. orbits.count - 1));
    requires \forall integer j; 0 <= j < count ==> 0 <= index[j] <= 1000000000000000000;
    requires \forall integer i; 0 <= i < orbits.count ==> 0 <= orbits.born[i] <=
   1000000000000000000; ensures \forall integer j; 0 <= j < count ==> query[j].window ==
   orbits.born[index[j] % orbits.count] + index[j] / orbits.count; */
static void find_windows(struct ffwd_orbits orbits, const int64_t *index, struct ffwd_query *query,
                         size_t count) {
    uint32_t orbit[FFWD_BATCH];
    /*@ loop invariant 0 <= j <= count;
        loop invariant \forall integer k; 0 <= k < j ==>
            orbit[k] == index[k] % orbits.count && query[k].window == index[k] / orbits.count;
        loop assigns j, orbit[0 .. count - 1], query[0 .. count - 1].window; */
    for (size_t j = 0; j < count; j++) {
        orbit[j] = (uint32_t)(index[j] % orbits.count);
        query[j].window = index[j] / orbits.count;
        __builtin_prefetch(&orbits.born[orbit[j]]);
        __builtin_prefetch(&orbits.place[orbit[j]]);
    }
    /*@ loop invariant 0 <= j <= count;
        loop invariant \forall integer k; j <= k < count ==>
            orbit[k] == index[k] % orbits.count && query[k].window == index[k] / orbits.count;
        loop invariant \forall integer k; 0 <= k < j ==>
            query[k].window == orbits.born[index[k] % orbits.count] + index[k] / orbits.count;
        loop invariant \forall integer k; 0 <= k < count ==> index[k] == \at(index[k], Pre);
        loop invariant \forall integer i; 0 <= i < orbits.count ==>
            orbits.born[i] == \at(orbits.born[i], Pre);
        loop assigns j, query[0 .. count - 1].window, query[0 .. count - 1].place; */
    for (size_t j = 0; j < count; j++) {
        query[j].window += orbits.born[orbit[j]];
        query[j].place = orbits.place[orbit[j]];
    }
}

/* Once every orbit has been born, a rank is just a place. So each query is answered as if they had,
 * and those for which that is wrong move to the front. Returns how many they are. */
static uint32_t answer_late_queries(struct ffwd_orbits orbits, struct ffwd_query *query,
                                    uint32_t count, int64_t *value, uint32_t *number) {
    int64_t last_birth = orbits.born[orbits.count - 1];
    uint32_t early = 0;
    for (uint32_t j = 0; j < count; j++) {
        struct ffwd_query asked = query[j];
        value[j] = ffwd_value_in_window(asked.window, orbits.count, orbits.born_sum, asked.place);
        query[early] = asked;
        number[early] = j;
        early += asked.window < last_birth;
    }
    return early;
}

/* Records the batch that holds position `last`, as ending there. */
static void close_batch(const struct ffwd_stages *stages, uint32_t stage, uint32_t last) {
    struct ffwd_batch batch = {stage, last - last % FFWD_BATCH, last % FFWD_BATCH + 1};
    stages->batch[last / FFWD_BATCH] = batch;
}

/* A thread has a range of the queries, and a range of the batches to put them in. */
static void stage_queries(void *context, struct ffwd_part part) {
    const struct ffwd_stages all = *(const struct ffwd_stages *)context;
    uint32_t next[MOST_STAGES] = {0}; /* position for a query of stage i */
    uint32_t unused_batch = (uint32_t)ffwd_part_start(part, all.batches);
    for (uint32_t i = 0; i < count_stages(all.orbits); i++) next[i] = unused_batch++ * FFWD_BATCH;
    size_t end = ffwd_part_end(part, all.shuffle.queries);
    for (size_t from = ffwd_part_start(part, all.shuffle.queries); from < end; from += FFWD_BATCH) {
        struct ffwd_query query[FFWD_BATCH];
        uint32_t number[FFWD_BATCH];
        uint32_t stage[FFWD_BATCH];
        int64_t *value = all.shuffle.value + from;
        uint32_t count = (uint32_t)FFWD_MIN(end - from, (size_t)FFWD_BATCH);
        find_windows(*all.orbits, all.shuffle.index + from, query, count);
        count = answer_late_queries(*all.orbits, query, count, value, number);
        search_tiers(&all, FFWD_MOST_TIERS, FFWD_STAGE_TIERS, 0, query, stage, count);
        for (uint32_t j = 0; j < count; j++) {
            uint32_t at = next[stage[j]]++;
            all.staged[at] = query[j];
            value[number[j]] = ~(int64_t)at;
            if (!FFWD_RARELY((at + 1) % FFWD_BATCH == 0)) continue;
            close_batch(&all, stage[j], at);
            next[stage[j]] = unused_batch++ * FFWD_BATCH;
        }
    }
    for (uint32_t i = 0; i < count_stages(all.orbits); i++)
        if (next[i] % FFWD_BATCH) close_batch(&all, i, next[i] - 1);
}

static int by_stage(const void *one, const void *other) {
    return (int)((const struct ffwd_batch *)one)->stage -
           (int)((const struct ffwd_batch *)other)->stage;
}

void ffwd_sort_into_stages(struct ffwd_stages *stages) {
    fill_search_tree(stages);
    ffwd_parallel_for(stages->parts, stage_queries, stages);
    uint32_t used = 0;
    for (uint32_t i = 0; i < stages->batches; i++)
        if (stages->batch[i].count > 0) stages->batch[used++] = stages->batch[i];
    stages->batches = used;
    qsort(stages->batch, used, sizeof *stages->batch, by_stage);
}

/* Masks stand in for a branch, which would be a coin toss. */
static void collect_part(void *context, struct ffwd_part part) {
    const struct ffwd_stages *stages = (const struct ffwd_stages *)context;
    const struct ffwd_query *staged = stages->staged;
    int64_t *value = stages->shuffle.value;
    size_t end = ffwd_part_end(part, stages->shuffle.queries);
    for (size_t j = ffwd_part_start(part, stages->shuffle.queries); j < end; j++) {
        int64_t if_staged = -(int64_t)(value[j] < 0);
        value[j] = (staged[~value[j] & if_staged].window & if_staged) | (value[j] & ~if_staged);
    }
}

void ffwd_collect_values(struct ffwd_stages *stages) {
    if (stages->batches > 0) ffwd_parallel_for(stages->parts, collect_part, stages);
}
