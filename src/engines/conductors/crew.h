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
/* The entries before `time` of the conductors from .. end - 1, up to FFWD_PLENTY. */
int64_t ffwd_entries_before(const struct ffwd_crew *crew, size_t from, size_t end, int64_t time);
/* Finds the entry into a compartment that is not past the clock, in O(count) and no memory. */
struct ffwd_entry ffwd_find_entry(const struct ffwd_crew *crew, int64_t compartment);

/* The size of the group that begins at `first`, among conductors that stop at `end`. */
FFWD_INLINE size_t ffwd_group_from(size_t first, size_t end) {
    return FFWD_MIN(end - first, (size_t)FFWD_GROUP);
}

#endif
