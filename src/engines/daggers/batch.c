/* Fills a batch's filter and table. */
#include "engines/daggers/batch.h"

/* The slot that has this place, or else the empty one where it belongs. */
static uint32_t find_slot(const struct ffwd_batch *batch, uint32_t left) {
    const uint32_t golden_ratio = 0x9e3779b9;
    uint32_t at = left * golden_ratio >> (32 - FFWD_BATCH_SLOT_BITS);
    while (batch->slot[at] && batch->left[batch->slot[at]] != left)
        at = (at + 1) % FFWD_COUNT(batch->slot);
    return at;
}

void ffwd_batch_add(struct ffwd_batch *batch, struct ffwd_track track, const uint32_t *shield,
                    uint32_t from, uint32_t end) {
    batch->track = track;
    batch->from = from;
    batch->end = end;
    memset(batch->filter, 0, sizeof batch->filter);
    memset(batch->slot, 0, sizeof batch->slot);
    for (uint32_t level = from; level < end; level++) ffwd_track_prefetch(&track, shield[level]);
    for (uint32_t i = 1; i <= end - from; i++) {
        uint32_t left = track.length - shield[from + i - 1];
        if (ffwd_bit_tree_has(&track.shields, left)) continue;
        ffwd_bit_tree_insert(&track.shields, left);
        batch->left[i] = left;
        batch->filter[left % FFWD_FILTER_BITS / 64] |= UINT64_C(1) << left % 64;
        batch->slot[find_slot(batch, left)] = (uint16_t)i;
    }
}

uint32_t ffwd_batch_first_period(const struct ffwd_batch *batch, uint32_t left) {
    uint32_t i = batch->slot[find_slot(batch, left)];
    return i ? batch->from + i : 0;
}
