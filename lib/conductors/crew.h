/* Who enters a given compartment, and when. Paces may be equal.
 *
 * A conductor's entries are at the multiples of their pace, and compartment m goes to the m-th
 * entry in the order of time, then id. */
#ifndef FFWD_LIB_CONDUCTORS_CREW_H
#define FFWD_LIB_CONDUCTORS_CREW_H

#include "ffwd/conductors.h"

#include <stdbool.h>

struct ffwd_crew {
    const uint32_t *pace;
    size_t count;
    uint32_t slowest;
    double rate; /* entries per time unit: it guides the search and never decides an answer */
    bool vectors;
};

struct ffwd_entry {
    int64_t time;
    size_t conductor; /* from 0 */
};

/* Checks everything about a train but the clock limit and equal paces. */
ffwd_status ffwd_crew_init(struct ffwd_crew *crew, int64_t compartments, const uint32_t *pace,
                           size_t count, ffwd_error *error);

/* Counts the entries before `time`, which must fit in 63 bits. Unless `wait` is NULL, wait[i]
 * becomes the time from then until conductor i's next entry: 0..pace[i] - 1. */
int64_t ffwd_crew_entries_before(const struct ffwd_crew *crew, int64_t time, uint32_t *wait);

/* Finds the entry into `compartment` in O(count), and leaves in `wait` the waits from its time.
 * Fails if that time is past FFWD_CONDUCTORS_MAX_TIME. */
ffwd_status ffwd_crew_find(const struct ffwd_crew *crew, int64_t compartment, uint32_t *wait,
                           struct ffwd_entry *entry, ffwd_error *error);

#endif
