/* A wavelet matrix over a permutation: order statistics of any prefix in O(log count). */
#ifndef FFWD_LIB_WAVELET_H
#define FFWD_LIB_WAVELET_H

#include "lib/arena.h"

#include <stdint.h>

struct ffwd_wavelet_cell {
    uint32_t bits;
    uint32_t ones_before;
};

/* Row b holds bit b of each value. The top row has the values in their given order, and each row
 * below has them stably sorted by the bit above. */
struct ffwd_wavelet {
    struct ffwd_wavelet_cell *cell;
    size_t row_cells;
    uint32_t zeros[32]; /* in each row */
    int rows;
    bool vectors;
};

size_t ffwd_wavelet_room(uint32_t count);
/* Overwrites both `value` and `spare`, an array of the same size. */
void ffwd_wavelet_init(struct ffwd_wavelet *wavelet, uint32_t *value, uint32_t *spare,
                       uint32_t count, struct ffwd_arena *arena);
/* How many of the first `prefix` values are below `value`, which is under `count`. */
uint32_t ffwd_wavelet_rank(const struct ffwd_wavelet *wavelet, uint32_t prefix, uint32_t value);
/* The one of the first `prefix` values that has `rank` of them below it. */
uint32_t ffwd_wavelet_select(const struct ffwd_wavelet *wavelet, uint32_t prefix, uint32_t rank);

#endif
