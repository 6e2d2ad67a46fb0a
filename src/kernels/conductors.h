/* The kernels that count entries: before a time, and at each time of a window. */
#ifndef FFWD_KERNELS_CONDUCTORS_H
#define FFWD_KERNELS_CONDUCTORS_H

#include "base/compiler.h"

/* The last compartment must be entered by this time. */
#define FFWD_CLOCK_LIMIT INT64_C(4000000000000000000)
/* Counts stop here, past every train, so that no sum overflows. */
#define FFWD_PLENTY INT64_C(2000000000000000000)

enum { FFWD_GROUP = 256 }; /* the most conductors that a kernel divides for at once */

struct ffwd_speeds {
    double rate; /* entries in each time unit, about */
    uint32_t slowest;
};

/* The ties from `time` backwards. A size wraps round if it outgrows 16 bits. */
struct ffwd_segment {
    int64_t time;
    uint32_t ties;
    uint16_t *size;   /* of the tie at time - i */
    uint32_t younger; /* the time units after it in which the conductors still enter */
};

struct ffwd_conductors_kernels {
    struct ffwd_speeds (*measure_speeds)(const uint32_t *pace, size_t count);
    /* A group's entries before `time`, up to FFWD_PLENTY. wait[i] becomes the time from then until
     * conductor i's next entry. */
    int64_t (*count_entries)(const uint32_t *pace, size_t count, int64_t time, uint32_t *wait);
    /* Adds a group's entries to ties that have those of all higher ids. For each last entry among
     * them it sets behind[i]. Returns for how many that took divisions. */
    uint32_t (*sieve)(struct ffwd_segment segment, const uint32_t *pace, uint32_t count,
                      uint16_t *behind);
};

const struct ffwd_conductors_kernels *ffwd_for_conductors(void);

#endif
