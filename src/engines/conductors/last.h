/* The Conductors method. */
#ifndef FFWD_ENGINES_CONDUCTORS_LAST_H
#define FFWD_ENGINES_CONDUCTORS_LAST_H

#include "engines/conductors/crew.h"

enum ffwd_inspection { FFWD_INSPECTED, FFWD_PAST_THE_CLOCK, FFWD_SHORT_OF_MEMORY };

/* Writes each conductor's last compartment. Requires no more conductors than compartments. */
enum ffwd_inspection ffwd_number_last_entries(const struct ffwd_crew *crew, int64_t compartments,
                                              int64_t *last);

#endif
