/* The inner loops of Shuffler, compiled once for each back end. */
#ifndef FFWD_KERNELS_GENERIC_SHUFFLER_H
#define FFWD_KERNELS_GENERIC_SHUFFLER_H

#include "kernels/generic/counting.h"
#include "kernels/shuffler.h"

static void search(const int64_t *tier, const struct ffwd_query *query, uint32_t *node,
                   size_t count) {
    for (size_t j = 0; j < count; j++) {
        uint32_t first = node[j] * FFWD_FANOUT;
        node[j] = first + count_born(tier + first, query[j].window) - 1;
    }
}

/* How many of the first `begun` places of a block are below `place`. */
FFWD_INLINE uint32_t places_below(const uint32_t *places, uint32_t begun, uint32_t place) {
    uint32_t below = 0;
    for (int lane = 0; lane < FFWD_FANOUT; lane += LANES)
        below += count_true(greater(each((int32_t)place), load(places + lane)) &
                            greater(each((int32_t)begun), counting_from(lane)));
    return below;
}

static void answer(const struct ffwd_orbits *shared, const struct ffwd_count_tree *places,
                   uint32_t *swept, struct ffwd_stage stage, int64_t *value) {
    enum { AHEAD = 16 };
    const struct ffwd_orbits orbits = *shared;
    const struct ffwd_count_tree tree = *places;
    uint32_t block = *swept;
    for (uint32_t j = 0; j < stage.count; j++) {
        if (j + 2 * AHEAD < stage.count) {
            __builtin_prefetch(&stage.query[stage.order[j + 2 * AHEAD]]);
            __builtin_prefetch(&value[stage.query[stage.order[j + AHEAD]].number]);
        }
        for (; block < stage.first || stage.end[block - stage.first] <= j; block++) {
            for (uint32_t i = block * FFWD_FANOUT; i < (block + 1) * FFWD_FANOUT; i++) {
                __builtin_prefetch(&orbits.key[FFWD_MIN(i + 4 * AHEAD, orbits.count - 1)]);
                put_slot(&tree, orbits.place[i]);
            }
        }
        struct ffwd_query asked = stage.query[stage.order[j]];
        uint32_t first = block * FFWD_FANOUT;
        uint32_t begun = count_born(orbits.born + first, asked.window);
        uint32_t last = first + begun - 1;
        value[asked.number] = ffwd_window_start(orbits.key[last], orbits.offset[last],
                                                asked.window - orbits.born[last], last + 1) +
                              members_below(&tree, asked.place) +
                              places_below(orbits.place + first, begun, asked.place);
    }
    *swept = block;
}

static const struct ffwd_shuffler_kernels shuffler_kernels = {search, answer};

#endif
