/* The inner loops of Shuffler, compiled once for each back end. */
#ifndef FFWD_KERNELS_GENERIC_SHUFFLER_H
#define FFWD_KERNELS_GENERIC_SHUFFLER_H

#include "kernels/generic/place_set.h"

/* Takes each listed word from its node to the last of 16 children that it is not below. */
FFWD_INLINE void search_tier(const int64_t *tier, const int64_t *word, uint16_t *found,
                             const uint16_t *listed, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t first = found[listed[i]] * (uint32_t)FFWD_FANOUT;
        found[listed[i]] = (uint16_t)(first + count_born(tier + first, word[listed[i]]) - 1);
    }
}

static void find(const struct ffwd_finder *finder, const int64_t *word, uint16_t *found,
                 size_t count) {
    uint16_t listed[FFWD_MOST_FOUND]; /* those that may be further on than the table shows */
    size_t unsure = 0;
    for (size_t j = 0; j < count; j++) {
        uint32_t start = finder->start[(word[j] - finder->bound[0]) >> finder->shift];
        uint32_t passed = count_born(finder->bound + start, word[j]);
        found[j] = (uint16_t)(start + passed - 1);
        listed[unsure] = (uint16_t)j;
        unsure += passed / FFWD_FANOUT;
    }
    for (size_t i = 0; i < unsure; i++) found[listed[i]] = 0;
    if (finder->every_256th[1] < INT64_MAX)
        search_tier(finder->every_256th, word, found, listed, unsure);
    search_tier(finder->every_16th, word, found, listed, unsure);
    search_tier(finder->bound, word, found, listed, unsure);
}

static void begin_sweep(const struct ffwd_orbits *orbits, struct ffwd_sweep *sweep,
                        uint32_t blocks) {
    const struct ffwd_elements birth = orbits->birth;
    uint64_t born_sum = 0;
    for (size_t i = 0; i < (size_t)blocks * FFWD_FANOUT; i++) {
        mark_place(&sweep->places, ffwd_place_at(birth, i));
        born_sum += (uint64_t)(birth.word[i] >> birth.shift);
    }
    if (blocks > 0) count_places(&sweep->places);
    sweep->blocks = blocks;
    sweep->born_sum = born_sum;
}

/* The block that a sweep has come to. */
struct open_block {
    uint32_t first;
    uint32_t place[FFWD_FANOUT];
    uint64_t born_sum[FFWD_FANOUT + 1]; /* of all the orbits before its i-th */
};

FFWD_INLINE void look_at_block(struct ffwd_elements birth, const struct ffwd_sweep *sweep,
                               struct open_block *block) {
    size_t first = (size_t)sweep->blocks * FFWD_FANOUT;
    block->first = (uint32_t)first;
    block->born_sum[0] = sweep->born_sum;
    for (size_t i = 0; i < FFWD_FANOUT; i++) block->place[i] = ffwd_place_at(birth, first + i);
    for (size_t i = 0; i < FFWD_FANOUT; i++) {
        block->born_sum[i + 1] =
            block->born_sum[i] + (uint64_t)(birth.word[first + i] >> birth.shift);
        prefetch_place(&sweep->places, ffwd_place_at(birth, first + i + 2 * FFWD_FANOUT));
    }
}

FFWD_INLINE void pass_block(struct ffwd_sweep *sweep, const struct open_block *block) {
    add_places(&sweep->places, block->place);
    sweep->born_sum = block->born_sum[FFWD_FANOUT];
    if (FFWD_RARELY(++sweep->blocks % (MOST_RECENT / FFWD_FANOUT) == 0))
        settle_places(&sweep->places);
}

/* How many of the first `begun` places of a block are below `place`. */
FFWD_INLINE uint32_t places_below(const uint32_t *places, uint32_t begun, uint32_t place) {
    uint32_t is_below = 0;
    for (int lane = 0; lane < FFWD_FANOUT; lane += LANES)
        is_below |= bit_for_each_true(greater(each((int32_t)place), load(places + lane))) << lane;
    return ffwd_count_bits(ffwd_bits_below(is_below, begun));
}

FFWD_INLINE void answer_query(struct ffwd_elements birth, const struct ffwd_place_set *passed,
                              const struct open_block *block, struct ffwd_elements query,
                              size_t j) {
    int64_t word = query.word[j];
    uint32_t place = ffwd_place_at(query, j);
    uint32_t begun = count_born(birth.word + block->first, word | ffwd_place_mask(query));
    uint32_t rank = members_below(passed, place) + places_below(block->place, begun, place);
    query.word[j] = ffwd_value_in_window(word >> query.shift, block->first + begun,
                                         block->born_sum[begun], rank);
}

FFWD_INLINE void answer_stage(struct ffwd_elements birth, struct ffwd_sweep *sweep,
                              struct ffwd_stage stage) {
    enum { AHEAD = 12 };
    for (uint32_t j = 0;;) {
        struct open_block block;
        look_at_block(birth, sweep, &block);
        uint32_t end = sweep->blocks < stage.first ? 0 : stage.end[sweep->blocks - stage.first];
        for (; j < end; j++) {
            if (j + 2 * AHEAD < stage.count) {
                __builtin_prefetch(&stage.query.word[stage.order[j + 2 * AHEAD]]);
                prefetch_place(&sweep->places, ffwd_place_at(stage.query, stage.order[j + AHEAD]));
            }
            answer_query(birth, &sweep->places, &block, stage.query, stage.order[j]);
        }
        if (j == stage.count) return;
        pass_block(sweep, &block);
    }
}

/* The second call is compiled for packed elements alone. */
static void answer(const struct ffwd_orbits *orbits, struct ffwd_sweep *sweep,
                   struct ffwd_stage stage) {
    if (orbits->birth.place) {
        answer_stage(orbits->birth, sweep, stage);
        return;
    }
    struct ffwd_elements packed = {orbits->birth.word, NULL, orbits->birth.shift};
    stage.query.place = NULL;
    stage.query.shift = packed.shift;
    answer_stage(packed, sweep, stage);
}

static const struct ffwd_shuffler_kernels shuffler_kernels = {find, begin_sweep, answer};

#endif
