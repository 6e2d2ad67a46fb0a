/* A wavelet tree over a permutation: order statistics of any prefix in O(log count). */
#ifndef FFWD_KERNELS_WAVELET_H
#define FFWD_KERNELS_WAVELET_H

#include "base/compiler.h"

struct ffwd_wavelet_cell {
    uint32_t bits;
    uint32_t ones_before;
};

/* Row b holds bit b of each value, with the values stably sorted by all higher bits. They are a
 * permutation, so those with the same higher bits start at the least of them, after as many ones as
 * zeros. */
struct ffwd_wavelet {
    struct ffwd_wavelet_cell *cell;
    size_t row_cells;
    int rows;
};

struct ffwd_descent {
    uint32_t count; /* of the prefix's values whose bits so far are those of `value` */
    uint32_t rank;  /* among them, of the one sought */
    uint32_t value;
};

/* These gain from an instruction that counts bits. */
struct ffwd_wavelet_kernels {
    /* How many of the first `prefix` values are below `value`, which is under their count. */
    uint32_t (*rank)(const struct ffwd_wavelet *wavelet, uint32_t prefix, uint32_t value);
    /* Finds each `value`, given 0, a prefix and a rank. They cross each row together, so that it is
     * in the cache. */
    void (*select)(const struct ffwd_wavelet *wavelet, struct ffwd_descent *descent, size_t count);
};

const struct ffwd_wavelet_kernels *ffwd_for_wavelet(void);

#endif
