/* The steps down a counting tree, which is a set of slots. Leaves are 64-bit words; above them,
 * each node holds a running total for each of 16 children. */
#ifndef FFWD_KERNELS_COUNTING_H
#define FFWD_KERNELS_COUNTING_H

#include "base/compiler.h"

enum { FFWD_FANOUT = 16 };

/* Each takes requests in turn from their node to the child that holds their rank, and counts one
 * member less there. */
typedef void ffwd_descent_step(int32_t *tier, uint32_t *node, int32_t *rank, size_t count);

struct ffwd_counting_kernels {
    ffwd_descent_step *descend_root; /* for a tier of one node */
    ffwd_descent_step *descend;
    void (*take_from_leaves)(uint64_t *leaf, uint32_t *node, const int32_t *rank, size_t count);
};

const struct ffwd_counting_kernels *ffwd_for_counting(void);

#endif
