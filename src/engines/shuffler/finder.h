/* Makes a finder of the runs of orbits in which a window lies. */
#ifndef FFWD_ENGINES_SHUFFLER_FINDER_H
#define FFWD_ENGINES_SHUFFLER_FINDER_H

#include "kernels/shuffler.h"

/* The bounds are the windows of every `stride`-th birth of the orbits from .. end - 1. It is for
 * words from the first of those, and before the next birth after them, or else the last of all. */
void ffwd_finder_fill(struct ffwd_finder *finder, const struct ffwd_orbits *orbits, uint32_t from,
                      uint32_t end, uint32_t stride);

#endif
