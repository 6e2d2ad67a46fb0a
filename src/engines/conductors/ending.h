/* The end is the entry into the last compartment. An entry's age is how long before the end it
 * comes, and the entries of one age are a tie. */
#ifndef FFWD_ENGINES_CONDUCTORS_ENDING_H
#define FFWD_ENGINES_CONDUCTORS_ENDING_H

#include "engines/conductors/crew.h"

/* There are no more conductors than compartments, of which the last is not past the clock. */
struct ffwd_ending {
    struct ffwd_crew crew;
    int64_t compartments;
    struct ffwd_entry end;
};

/* The age of each last entry, for a group of conductors from `first`. */
void ffwd_find_ages(const struct ffwd_ending *ending, size_t first, size_t count, uint32_t *age);
/* The entries of so many ages, against the most that distinct paces would have. */
double ffwd_crowding(const struct ffwd_crew *crew, uint32_t ages);

#endif
