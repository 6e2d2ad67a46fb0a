/* The Conductors method. */
#ifndef FFWD_ENGINES_CONDUCTORS_LAST_H
#define FFWD_ENGINES_CONDUCTORS_LAST_H

#include "base/arena.h"
#include "engines/conductors/crew.h"

/* Writes to last[i] the last compartment that conductor i enters. Requires no more conductors than
 * compartments, of which the last is not past the clock. False, with nothing written, if memory
 * runs out. */
bool ffwd_number_last_entries(const struct ffwd_crew *crew, int64_t compartments, int64_t *last,
                              struct ffwd_arena *arena);

#endif
