#include "lib/wavelet.h"

#include "lib/bits.h"

static int rows_for(uint32_t count) {
    int rows = 0;
    while ((count - 1) >> rows) rows++;
    return rows;
}

size_t ffwd_wavelet_room(uint32_t count) {
    return FFWD_ROOM(struct ffwd_wavelet_cell, (size_t)rows_for(count) * (count / 32 + 1));
}

/* Fills the cells of one row, and returns its number of ones. */
static uint32_t fill_row(struct ffwd_wavelet_cell *cell, int row, const uint32_t *value,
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
    return ones;
}

void ffwd_wavelet_init(struct ffwd_wavelet *wavelet, uint32_t *value, uint32_t *spare,
                       uint32_t count, struct ffwd_arena *arena) {
    wavelet->vectors = ffwd_cpu_has_vectors();
    wavelet->rows = rows_for(count);
    wavelet->row_cells = count / 32 + 1;
    wavelet->cell =
        FFWD_TAKE(arena, struct ffwd_wavelet_cell, (size_t)wavelet->rows * wavelet->row_cells);
    for (int row = wavelet->rows; row-- > 0;) {
        struct ffwd_wavelet_cell *cell = wavelet->cell + (size_t)row * wavelet->row_cells;
        wavelet->zeros[row] = count - fill_row(cell, row, value, count);
        uint32_t next_zero = 0;
        uint32_t next_one = wavelet->zeros[row];
        for (uint32_t i = 0; i < count; i++) {
            uint32_t bit = value[i] >> row & 1;
            spare[bit ? next_one : next_zero] = value[i];
            next_one += bit;
            next_zero += 1 - bit;
        }
        uint32_t *sorted = spare;
        spare = value;
        value = sorted;
    }
}

FFWD_INLINE uint32_t ones_before(const struct ffwd_wavelet_cell *row, uint32_t position) {
    struct ffwd_wavelet_cell cell = row[position / 32];
    return cell.ones_before + ffwd_count_bits(ffwd_bits_below(cell.bits, position % 32));
}

/* Follows a range down the rows: by the bits of `given` to find its rank or, when selecting, by
 * the rank `given` to find its bits. Masks stand in for branches, which would be coin tosses. */
FFWD_INLINE uint32_t walk_rows(const struct ffwd_wavelet *wavelet, uint32_t end, uint32_t given,
                               bool selecting) {
    uint32_t start = 0;
    uint32_t rank = 0;
    uint32_t value = 0;
    for (int row = wavelet->rows; row-- > 0;) {
        const struct ffwd_wavelet_cell *cell = wavelet->cell + (size_t)row * wavelet->row_cells;
        uint32_t ones_to_start = ones_before(cell, start);
        uint32_t ones_to_end = ones_before(cell, end);
        uint32_t zeros = end - start - (ones_to_end - ones_to_start);
        uint32_t bit = selecting ? given - rank >= zeros : given >> row & 1;
        uint32_t if_one = 0U - bit;
        rank += zeros & if_one;
        value |= bit << row;
        start =
            ((wavelet->zeros[row] + ones_to_start) & if_one) | ((start - ones_to_start) & ~if_one);
        end = ((wavelet->zeros[row] + ones_to_end) & if_one) | ((end - ones_to_end) & ~if_one);
    }
    return selecting ? value : rank;
}

static uint32_t walk_portable(const struct ffwd_wavelet *wavelet, uint32_t prefix, uint32_t given,
                              bool selecting) {
    return walk_rows(wavelet, prefix, given, selecting);
}

#if FFWD_HAS_AVX2
/* The same code, with an instruction for counting bits. */
FFWD_AVX2 static uint32_t walk_avx2(const struct ffwd_wavelet *wavelet, uint32_t prefix,
                                    uint32_t given, bool selecting) {
    return selecting ? walk_rows(wavelet, prefix, given, true)
                     : walk_rows(wavelet, prefix, given, false);
}
#endif

uint32_t ffwd_wavelet_rank(const struct ffwd_wavelet *wavelet, uint32_t prefix, uint32_t value) {
    return FFWD_TWIN(wavelet->vectors, walk)(wavelet, prefix, value, false);
}

uint32_t ffwd_wavelet_select(const struct ffwd_wavelet *wavelet, uint32_t prefix, uint32_t rank) {
    return FFWD_TWIN(wavelet->vectors, walk)(wavelet, prefix, rank, true);
}
