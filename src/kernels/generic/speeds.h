/* How quickly a crew fills compartments, compiled once for each back end. */
#ifndef FFWD_KERNELS_GENERIC_SPEEDS_H
#define FFWD_KERNELS_GENERIC_SPEEDS_H

#include "kernels/conductors.h"

/* Several sums, so that the divisions overlap. */
static struct ffwd_speeds measure_speeds(const uint32_t *pace, size_t count) {
    enum { SUMS = 8 };
    double sum[SUMS] = {0};
    size_t i = 0;
    for (; i + SUMS <= count; i += SUMS)
        for (size_t lane = 0; lane < SUMS; lane++) sum[lane] += 1.0 / (int32_t)pace[i + lane];
    for (; i < count; i++) sum[0] += 1.0 / pace[i];
    for (size_t lane = 1; lane < SUMS; lane++) sum[0] += sum[lane];
    struct ffwd_speeds speeds = {sum[0], 0};
    for (i = 0; i < count; i++) speeds.slowest = FFWD_MAX(speeds.slowest, pace[i]);
    return speeds;
}

#endif
