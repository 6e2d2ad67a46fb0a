/* Who enters a given compartment, and when.
 *
 * A conductor's entries are at the multiples of their pace, and compartment m goes to the m-th
 * entry in the order of time, then id. */
#ifndef FFWD_ENGINES_CONDUCTORS_CREW_H
#define FFWD_ENGINES_CONDUCTORS_CREW_H

#include "kernels/conductors.h"

struct ffwd_crew {
    const uint32_t *pace; /* of conductor i, who is counted from 0 */
    size_t count;
    struct ffwd_speeds speeds;
    int parts; /* into which threads cut it */
};

struct ffwd_entry {
    int64_t time;
    size_t conductor;
};

struct ffwd_crew ffwd_crew_of(const uint32_t *pace, size_t count, int workers);
/* Whether that compartment is entered after FFWD_CLOCK_LIMIT. */
bool ffwd_is_past_the_clock(const struct ffwd_crew *crew, int64_t compartment);
/* The time that so many entries take, about, kept within the clock either way. */
int64_t ffwd_estimate_time(int64_t entries, double rate);

/* A moment shortly before an entry, and wait[i] from then until conductor i's next entry. */
struct ffwd_moment {
    int64_t time;
    int64_t *wait;
};

/* Finds the entry into a compartment that is not past the clock, in O(count). It fills in the
 * moment, which brings the room for the waits. */
struct ffwd_entry ffwd_find_entry(const struct ffwd_crew *crew, int64_t compartment,
                                  struct ffwd_moment *near);

#endif
