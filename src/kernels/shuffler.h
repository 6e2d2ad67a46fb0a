/* The kernels that find a query's window among the births, and its orbit's rank there. */
#ifndef FFWD_KERNELS_SHUFFLER_H
#define FFWD_KERNELS_SHUFFLER_H

#include "kernels/counting.h"

/* Orbits come in blocks of FFWD_FANOUT, and their arrays are padded to whole blocks. */
struct ffwd_orbits {
    uint32_t count;
    const int64_t *key;
    int64_t *born;    /* the window that holds key[i]; INT64_MAX in the padding */
    uint32_t *offset; /* where in that window key[i] is */
    uint32_t *place;  /* where orbit i is in a window once every orbit has begun */
};

struct ffwd_query {
    int64_t window;
    uint32_t place; /* of its orbit */
    uint32_t number;
};

/* Queries in order of the block that their window comes in. Those of block `first` + i stop at
 * order[end[i]]. */
struct ffwd_stage {
    const struct ffwd_query *query;
    const uint32_t *order;
    uint32_t count;
    const uint32_t *end;
    uint32_t first;
};

/* The first natural of a window that is `width` wide, and `windows` after the last birth. */
/*@ requires 0 <= offset <= key <= 1000000000000000000 && 1 <= width <= 10000000;
    requires 0 <= windows <= 1000000000000000000 / width;
    assigns \nothing;
    ensures 0 <= \result <= 2000000000000000000; */
FFWD_INLINE int64_t ffwd_window_start(int64_t key, int64_t offset, int64_t windows, int64_t width) {
    return key - offset + windows * width;
}

struct ffwd_shuffler_kernels {
    /* Takes each query from its node to the last of 16 children that is born by its window. */
    void (*search)(const int64_t *tier, const struct ffwd_query *query, uint32_t *node,
                   size_t count);
    /* `places` has the places of the first `*swept` blocks, and both grow. */
    void (*answer)(const struct ffwd_orbits *orbits, const struct ffwd_count_tree *places,
                   uint32_t *swept, struct ffwd_stage stage, int64_t *value);
};

const struct ffwd_shuffler_kernels *ffwd_for_shuffler(void);

#endif
