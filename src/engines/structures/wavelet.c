/* Builds a wavelet tree. */
#include "engines/structures/wavelet.h"

#include "base/bits.h"

static int rows_for(uint32_t count) {
    int rows = 0;
    while ((count - 1) >> rows) rows++;
    return rows;
}

static void fill_row(struct ffwd_wavelet_cell *cell, int row, const uint32_t *value,
                     uint32_t count) {
    uint32_t ones = 0;
    for (uint32_t start = 0; start <= count; start += 32, cell++) {
        uint32_t bits = 0;
        for (uint32_t i = FFWD_MIN(start + 32, count); i-- > start;)
            bits = bits << 1 | (value[i] >> row & 1);
        cell->bits = bits;
        cell->ones_before = ones;
        ones += ffwd_count_bits(bits);
    }
}

bool ffwd_wavelet_init(struct ffwd_wavelet *wavelet, uint32_t *value, uint32_t *spare,
                       uint32_t count, struct ffwd_arena *arena) {
    wavelet->rows = rows_for(count);
    wavelet->row_cells = count / 32 + 1;
    wavelet->cell =
        FFWD_TAKE(arena, struct ffwd_wavelet_cell, (size_t)wavelet->rows * wavelet->row_cells);
    if (!wavelet->cell) return false;
    for (int row = wavelet->rows; row-- > 0;) {
        struct ffwd_wavelet_cell *cell = wavelet->cell + (size_t)row * wavelet->row_cells;
        fill_row(cell, row, value, count);
        for (uint32_t start = 0; start < count; start += 2U << row) {
            uint32_t ones = 0;
            for (uint32_t i = start, end = FFWD_MIN(start + (2U << row), count); i < end; i++) {
                uint32_t bit = value[i] >> row & 1;
                spare[bit ? start + (1U << row) + ones : i - ones] = value[i];
                ones += bit;
            }
        }
        uint32_t *sorted = spare;
        spare = value;
        value = sorted;
    }
    return true;
}
