/* The kernels that find a query's window among the births, and its orbit's rank there. */
#ifndef FFWD_KERNELS_SHUFFLER_H
#define FFWD_KERNELS_SHUFFLER_H

#include "kernels/counting.h"

/* Orbits come in blocks of FFWD_FANOUT. The kernels look up to a block past the last one. */
enum { FFWD_ORBIT_PADDING = 2 * FFWD_FANOUT };

struct ffwd_orbits {
    uint32_t count;
    int64_t *born;   /* the window that holds key entry i; INT64_MAX to the end of the last block */
    uint32_t *place; /* where orbit i is in a window, once every orbit has been born */
    uint64_t born_sum; /* of all of them, modulo 2^64 */
};

struct __attribute__((packed, aligned(4))) ffwd_query {
    int64_t window; /* and once it is answered, its value */
    uint32_t place; /* of its orbit */
};

/* The orbits that a sweep has passed. */
struct ffwd_sweep {
    struct ffwd_count_tree places;
    uint32_t blocks;
    uint64_t born_sum;
};

/* Queries in order of the block that has the last birth in or before their window. */
struct ffwd_stage {
    struct ffwd_query *query;
    const uint32_t *order;
    uint32_t count;
    const uint32_t *end; /* those of block `first` + i stop at order[end[i]] */
    uint32_t first;
};

/* The natural of that rank in a window that is `width` wide. `born_sum` is over those orbits. The
 * steps may wrap round, and the result is right since it fits. */
FFWD_INLINE int64_t ffwd_value_in_window(int64_t window, uint32_t width, uint64_t born_sum,
                                         uint32_t rank) {
    return (int64_t)(((uint64_t)window * width - born_sum + rank) & INT64_MAX);
}

struct ffwd_shuffler_kernels {
    /* Takes each query from its node to the last of 16 children that is born by its window. */
    void (*search)(const int64_t *tier, const struct ffwd_query *query, uint32_t *node,
                   size_t count);
    /* Takes the sweep on to each query's block in turn. */
    void (*answer)(const struct ffwd_orbits *orbits, struct ffwd_sweep *sweep,
                   struct ffwd_stage stage);
};

const struct ffwd_shuffler_kernels *ffwd_for_shuffler(void);

#endif
