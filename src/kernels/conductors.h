/* The kernels that count entries: before a time, and at each time of a window. */
#ifndef FFWD_KERNELS_CONDUCTORS_H
#define FFWD_KERNELS_CONDUCTORS_H

#include "base/compiler.h"

/* Counts stop here, past every train, so that no sum overflows. */
#define FFWD_PLENTY INT64_C(2000000000000000000)

/* The number of entries of each age. Writes are scattered, so it counts in bytes, to stay in the
 * cache; only a rare large tie fills its byte and goes on in `excess`. */
struct ffwd_sieve {
    const uint32_t *pace;
    const uint32_t *age; /* of each conductor's last entry */
    size_t count;
    uint8_t *size;
    uint32_t *excess;
    uint32_t *behind; /* the size that each last entry found its tie to have */
};

struct ffwd_conductors_kernels {
    /* Entries in each time unit, about. */
    double (*entry_rate)(const uint32_t *pace, size_t count);
    /* The entries before `time`, up to FFWD_PLENTY. Unless `wait` is NULL, wait[i] becomes the time
     * from then until conductor i's next entry. */
    int64_t (*count_entries)(const uint32_t *pace, size_t count, int64_t time, uint32_t *wait);
    /* Counts the entries of ages from .. end - 1, going from the last conductor to the first. */
    void (*sieve)(const struct ffwd_sieve *window, uint32_t from, uint32_t end);
};

const struct ffwd_conductors_kernels *ffwd_for_conductors(void);

#endif
