/* The inner loops of the wavelet tree, compiled once for each back end. */
#ifndef FFWD_KERNELS_GENERIC_WAVELET_H
#define FFWD_KERNELS_GENERIC_WAVELET_H

#include "kernels/wavelet.h"

FFWD_INLINE uint32_t ones_before(const struct ffwd_wavelet_cell *row, uint32_t position) {
    struct ffwd_wavelet_cell cell = row[position / 32];
    return cell.ones_before + ffwd_count_bits(ffwd_bits_below(cell.bits, position % 32));
}

/* Goes down a row: by a bit of `value` to find its rank or, when selecting, by the rank to find
 * that bit. Masks stand in for branches, which would be coin tosses. */
FFWD_INLINE void cross_row(const struct ffwd_wavelet *wavelet, int row, struct ffwd_descent *at,
                           bool selecting) {
    const struct ffwd_wavelet_cell *cell = wavelet->cell + (size_t)row * wavelet->row_cells;
    uint32_t start = at->value & (0U - (2U << row));
    uint32_t ones = ones_before(cell, start + at->count) - start / 2;
    uint32_t zeros = at->count - ones;
    uint32_t bit = selecting ? at->rank >= zeros : at->value >> row & 1;
    uint32_t if_one = 0U - bit;
    at->rank += (selecting ? 0U - zeros : zeros) & if_one;
    at->value |= bit << row;
    at->count = zeros + ((ones - zeros) & if_one);
}

static uint32_t wavelet_rank(const struct ffwd_wavelet *wavelet, uint32_t prefix, uint32_t value) {
    struct ffwd_descent at = {prefix, 0, value};
    for (int row = wavelet->rows; row-- > 0;) cross_row(wavelet, row, &at, false);
    return at.rank;
}

static void wavelet_select(const struct ffwd_wavelet *restrict wavelet,
                           struct ffwd_descent *restrict descent, size_t count) {
    enum { AHEAD = 16 };
    for (int row = wavelet->rows; row-- > 0;) {
        const struct ffwd_wavelet_cell *cell = wavelet->cell + (size_t)row * wavelet->row_cells;
        for (size_t i = 0; i < count; i++) {
            if (i + AHEAD < count)
                __builtin_prefetch(
                    &cell[(descent[i + AHEAD].value + descent[i + AHEAD].count) / 32]);
            cross_row(wavelet, row, &descent[i], true);
        }
    }
}

static const struct ffwd_wavelet_kernels wavelet_kernels = {wavelet_rank, wavelet_select};

#endif
