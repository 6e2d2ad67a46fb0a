/* Levels with many jumps, which neighbours take together. */
#ifndef FFWD_ENGINES_DAGGERS_RUNS_H
#define FFWD_ENGINES_DAGGERS_RUNS_H

#include "engines/daggers/levels.h"
#include "engines/daggers/track.h"

/* A level with fewer jumps parts from its neighbours almost at once. */
enum { FFWD_JUMPS_FOR_RUNS = 12 };

/* Answers the levels from .. end - 1, which must all pass, and adds their shields to the track. */
void ffwd_jump_in_runs(struct ffwd_game game, struct ffwd_track track, uint32_t from, uint32_t end);

#endif
