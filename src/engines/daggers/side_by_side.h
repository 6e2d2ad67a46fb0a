/* Each jump waits for the search before it, so levels with many jumps take them side by side. */
#ifndef FFWD_ENGINES_DAGGERS_SIDE_BY_SIDE_H
#define FFWD_ENGINES_DAGGERS_SIDE_BY_SIDE_H

#include "engines/daggers/stretches.h"

/* Answers the first levels of a stretch, as far as that pays, and returns the next level. */
uint32_t ffwd_run_side_by_side(struct ffwd_game game, struct ffwd_stretch stretch);

#endif
