/* Levels with few jumps, which go abreast in the lanes of a vector. */
#ifndef FFWD_ENGINES_DAGGERS_ABREAST_H
#define FFWD_ENGINES_DAGGERS_ABREAST_H

#include "engines/daggers/levels.h"
#include "engines/daggers/track.h"

/* Answers levels from `from`, and adds their shields, for as long as the kernel can. Returns the
 * next level, which is at most `end`. */
uint32_t ffwd_jump_abreast(struct ffwd_game game, struct ffwd_track track, uint32_t from,
                           uint32_t end);

#endif
