/* The Daggers method. */
#ifndef FFWD_ENGINES_DAGGERS_LEVELS_H
#define FFWD_ENGINES_DAGGERS_LEVELS_H

#include "base/arena.h"

/* Levels count from 0 here, so level i has the period i + 1. */
struct ffwd_game {
    uint32_t length;
    uint32_t levels;
    const uint32_t *shield; /* the one that level i adds */
    int32_t *seconds;       /* that level i takes, or -1; this may be the array of the shields */
};

/* Writes the seconds. The game must be valid. False, with nothing written, if memory runs out. */
bool ffwd_answer_levels(struct ffwd_game game, int workers, struct ffwd_arena *arena);

#endif
