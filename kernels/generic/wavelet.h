#ifndef FFWD_KERNELS_GENERIC_WAVELET_H
#define FFWD_KERNELS_GENERIC_WAVELET_H

#include "kernels/wavelet.h"

FFWD_INLINE uint32_t ones_before(const struct ffwd_wavelet_cell *row, uint32_t position) {
    struct ffwd_wavelet_cell cell = row[position / 32];
    return cell.ones_before + ffwd_count_bits(ffwd_bits_below(cell.bits, position % 32));
}

/* The places in a row of the values whose bits so far are those of `value`. */
struct descent {
    uint32_t start;
    uint32_t end;
    uint32_t rank; /* values that were left behind for being lower */
    uint32_t value;
};

/* Goes down a row: by a bit of `given` to find its rank or, when selecting, by the rank `given` to
 * find that bit. Masks stand in for branches, which would be coin tosses. */
FFWD_INLINE void cross_row(const struct ffwd_wavelet *wavelet, int row, struct descent *at,
                           uint32_t given, bool selecting) {
    const struct ffwd_wavelet_cell *cell = wavelet->cell + (size_t)row * wavelet->row_cells;
    uint32_t ones_to_start = ones_before(cell, at->start);
    uint32_t ones_to_end = ones_before(cell, at->end);
    uint32_t zeros = at->end - at->start - (ones_to_end - ones_to_start);
    uint32_t bit = selecting ? given - at->rank >= zeros : given >> row & 1;
    uint32_t if_one = 0U - bit;
    at->rank += zeros & if_one;
    at->value |= bit << row;
    at->start =
        ((wavelet->zeros[row] + ones_to_start) & if_one) | ((at->start - ones_to_start) & ~if_one);
    at->end = ((wavelet->zeros[row] + ones_to_end) & if_one) | ((at->end - ones_to_end) & ~if_one);
}

static uint32_t wavelet_rank(const struct ffwd_wavelet *wavelet, uint32_t prefix, uint32_t value) {
    struct descent at = {0, prefix, 0, 0};
    for (int row = wavelet->rows; row-- > 0;) cross_row(wavelet, row, &at, value, false);
    return at.rank;
}

static void wavelet_select(const struct ffwd_wavelet *wavelet, const uint32_t *prefix,
                           uint32_t *rank, size_t count) {
    struct descent at[FFWD_SELECTED_TOGETHER];
    for (size_t i = 0; i < count; i++) at[i] = (struct descent){0, prefix[i], 0, 0};
    for (int row = wavelet->rows; row-- > 0;)
        for (size_t i = 0; i < count; i++) cross_row(wavelet, row, &at[i], rank[i], true);
    for (size_t i = 0; i < count; i++) rank[i] = at[i].value;
}

static const struct ffwd_wavelet_kernels wavelet_kernels = {wavelet_rank, wavelet_select};

#endif
