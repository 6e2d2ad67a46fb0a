/* The shields of many levels, put on the track at once. A level must not use those of later ones,
 * so the batch tells which level brings a shield. */
#ifndef FFWD_ENGINES_DAGGERS_BATCH_H
#define FFWD_ENGINES_DAGGERS_BATCH_H

#include "engines/daggers/track.h"

enum { FFWD_MOST_IN_BATCH = 1 << 10, FFWD_FILTER_BITS = 1 << 17, FFWD_BATCH_SLOT_BITS = 12 };

struct ffwd_batch {
    struct ffwd_track track;
    uint32_t from; /* its levels are from .. end - 1 */
    uint32_t end;
    uint32_t left[1 + FFWD_MOST_IN_BATCH];    /* the place of its i-th shield, from 1 */
    uint64_t filter[FFWD_FILTER_BITS / 64];   /* a bit for each such place, modulo its size */
    uint16_t slot[1 << FFWD_BATCH_SLOT_BITS]; /* a hash table of i by place; 0 is empty */
};

void ffwd_batch_add(struct ffwd_batch *batch, struct ffwd_track track, const uint32_t *shield,
                    uint32_t from, uint32_t end);
/* The period of the first level that has the shield at `left`, or 0 if that is before the batch. */
uint32_t ffwd_batch_first_period(const struct ffwd_batch *batch, uint32_t left);

/* False for nearly every shield from before the batch, and for none of its own. */
FFWD_INLINE bool ffwd_batch_may_bring(const struct ffwd_batch *batch, uint32_t left) {
    return batch->filter[left % FFWD_FILTER_BITS / 64] >> left % 64 & 1;
}

#endif
