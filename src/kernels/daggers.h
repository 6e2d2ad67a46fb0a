/* The kernel that runs eight levels abreast. A place is its distance from the finish. */
#ifndef FFWD_KERNELS_DAGGERS_H
#define FFWD_KERNELS_DAGGERS_H

#include "base/compiler.h"

/* With the least period, a load from the first jump's reach still ends within the track. */
enum { FFWD_ABREAST = 8, FFWD_LEAST_PERIOD_ABREAST = 320 };

struct ffwd_daggers_kernels {
    /* Answers the levels from `period`. `bits` has one for each place with an earlier level's
     * shield. False, with nothing written, if a jump leaves the load that they share, or if a
     * `shield` that they bring may be on their way. */
    bool (*run_abreast)(const uint64_t *bits, uint32_t length, uint32_t period,
                        const uint32_t *shield, int32_t *seconds);
};

/* NULL where a vector is too narrow. */
const struct ffwd_daggers_kernels *ffwd_for_daggers(void);

#endif
