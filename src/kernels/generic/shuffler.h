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

FFWD_INLINE void pass_block(struct ffwd_orbits orbits, struct ffwd_sweep *sweep) {
    uint32_t first = sweep->blocks++ * FFWD_FANOUT;
    for (uint32_t i = first; i < first + FFWD_FANOUT; i++) {
        prefetch_slot(&sweep->places, orbits.place[i + FFWD_FANOUT]);
        put_slot(&sweep->places, orbits.place[i]);
        sweep->born_sum += (uint64_t)orbits.born[i];
    }
}

/* Answers the queries order[from .. end - 1], for which the sweep has passed the earlier blocks. */
FFWD_INLINE void answer_in_block(struct ffwd_orbits orbits, const struct ffwd_sweep *sweep,
                                 struct ffwd_stage stage, uint32_t from, uint32_t end) {
    enum { AHEAD = 8 };
    uint32_t first = sweep->blocks * FFWD_FANOUT;
    uint64_t born_sum[FFWD_FANOUT + 1]; /* with the block's first i orbits */
    born_sum[0] = sweep->born_sum;
    for (uint32_t i = 0; i < FFWD_FANOUT; i++)
        born_sum[i + 1] = born_sum[i] + (uint64_t)orbits.born[first + i];
    for (uint32_t j = from; j < end; j++) {
        if (j + 2 * AHEAD < stage.count) {
            __builtin_prefetch(&stage.query[stage.order[j + 2 * AHEAD]]);
            prefetch_slot(&sweep->places, stage.query[stage.order[j + AHEAD]].place);
        }
        struct ffwd_query *query = &stage.query[stage.order[j]];
        uint32_t begun = count_born(orbits.born + first, query->window);
        uint32_t rank = members_below(&sweep->places, query->place) +
                        places_below(orbits.place + first, begun, query->place);
        query->window = ffwd_value_in_window(query->window, first + begun, born_sum[begun], rank);
    }
}

/* The copies tell the compiler that no write to the tree changes them. */
static void answer(const struct ffwd_orbits *shared_orbits, struct ffwd_sweep *shared_sweep,
                   struct ffwd_stage stage) {
    const struct ffwd_orbits orbits = *shared_orbits;
    struct ffwd_sweep sweep = *shared_sweep;
    for (uint32_t i = 0, done = 0; done < stage.count; done = stage.end[i++]) {
        if (stage.end[i] == done) continue;
        while (sweep.blocks < stage.first + i) pass_block(orbits, &sweep);
        answer_in_block(orbits, &sweep, stage, done, stage.end[i]);
    }
    *shared_sweep = sweep;
}

static const struct ffwd_shuffler_kernels shuffler_kernels = {search, answer};

#endif
