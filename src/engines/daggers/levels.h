/* The Daggers method. */
#ifndef FFWD_ENGINES_DAGGERS_LEVELS_H
#define FFWD_ENGINES_DAGGERS_LEVELS_H

#include "base/compiler.h"

/* Writes each level's least time, or -1. The input must be valid. False if memory runs out. */
bool ffwd_answer_levels(uint32_t length, const uint32_t *shield, uint32_t count, int32_t *seconds,
                        int workers);

#endif
