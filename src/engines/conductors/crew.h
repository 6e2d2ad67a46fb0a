/* Who enters a given compartment, and when.
 *
 * A conductor's entries are at the multiples of their pace, and compartment m goes to the m-th
 * entry in the order of time, then id. */
#ifndef FFWD_ENGINES_CONDUCTORS_CREW_H
#define FFWD_ENGINES_CONDUCTORS_CREW_H

#include "kernels/conductors.h"

/* The last compartment must be entered by this time. */
#define FFWD_CLOCK_LIMIT INT64_C(4000000000000000000)

/* Fewer conductors than this are not worth a part of their own. */
enum { FFWD_LEAST_CREW = 1 << 17 };

struct ffwd_crew {
    const uint32_t *pace;
    size_t count;
    double rate; /* entries per time unit: it guides the search and never decides an answer */
    int parts;
};

struct ffwd_entry {
    int64_t time;
    size_t conductor; /* from 0 */
};

struct ffwd_crew ffwd_crew_of(const uint32_t *pace, size_t count, int workers);
/* Finds the entry into `compartment` in O(count), and leaves in `wait` each conductor's time from
 * then to their next entry. False if it comes after FFWD_CLOCK_LIMIT. */
bool ffwd_crew_find(const struct ffwd_crew *crew, int64_t compartment, uint32_t *wait,
                    struct ffwd_entry *entry);

#endif
