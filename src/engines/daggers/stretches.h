/* Shares the levels that pass among threads. */
#ifndef FFWD_ENGINES_DAGGERS_STRETCHES_H
#define FFWD_ENGINES_DAGGERS_STRETCHES_H

#include "engines/daggers/levels.h"
#include "engines/daggers/track.h"
#include "os/parallel.h"

/* The levels from .. end - 1, with a track of their own that has all earlier levels' shields. */
struct ffwd_stretch {
    uint32_t from;
    uint32_t end;
    struct ffwd_track track;
};

typedef void ffwd_stretch_runner(struct ffwd_game game, struct ffwd_stretch stretch);

struct ffwd_stretches {
    struct ffwd_game game;
    int count;
    struct ffwd_stretch stretch[FFWD_MOST_PARTS];
    ffwd_stretch_runner *run;
    bool stops_for_the_idle; /* every thread stops once one has finished, to share again */
    bool is_one_idle;        /* atomic */
};

/* Gives each an empty track. False if memory runs out. */
bool ffwd_stretches_init(struct ffwd_stretches *stretches, struct ffwd_game game, int workers,
                         struct ffwd_arena *arena);
/* Runs the levels from `first`. The first stretch's track has the shields up to that level's. */
void ffwd_share_levels(struct ffwd_stretches *stretches, uint32_t first, ffwd_stretch_runner *run);

#endif
