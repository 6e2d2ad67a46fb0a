/* The kernels that count entries: before a time, and at each time of a window. */
#ifndef FFWD_KERNELS_CONDUCTORS_H
#define FFWD_KERNELS_CONDUCTORS_H

#include "base/compiler.h"

/* The last compartment must be entered by this time. */
#define FFWD_CLOCK_LIMIT INT64_C(4000000000000000000)
/* Counts stop here, past every train, so that no sum overflows. */
#define FFWD_PLENTY INT64_C(2000000000000000000)

struct ffwd_speeds {
    double rate; /* entries in each time unit, about */
    uint32_t slowest;
};

/* It lives in the memory of a conductor's answer. */
struct __attribute__((may_alias)) ffwd_last_entry {
    uint32_t age;
    uint32_t behind; /* the entries of that age by conductors with higher ids */
};

enum { FFWD_NEARLY_FULL = 224 };

/* The tie at age i has size[i] + excess[i] entries. Writes are scattered, so they go to bytes,
 * which stay in the cache. Only a size of FFWD_NEARLY_FULL or more has any excess, and that is
 * rare. */
struct ffwd_sieve {
    const uint32_t *pace;
    struct ffwd_last_entry *entry; /* of conductor i */
    size_t count;
    uint8_t *size;
    uint32_t *excess;
};

struct ffwd_conductors_kernels {
    struct ffwd_speeds (*measure_speeds)(const uint32_t *pace, size_t count);
    /* The entries before `time`, up to FFWD_PLENTY. Unless `wait` is NULL, wait[i] becomes the time
     * from then until conductor i's next entry. */
    int64_t (*count_entries)(const uint32_t *pace, size_t count, int64_t time, int64_t *wait);
    /* Counts the entries of ages from .. end - 1, going from the last conductor to the first. */
    void (*sieve)(const struct ffwd_sieve *window, uint32_t from, uint32_t end);
};

const struct ffwd_conductors_kernels *ffwd_for_conductors(void);

#endif
