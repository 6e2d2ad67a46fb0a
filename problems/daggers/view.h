/* A window of levels. */
#ifndef FFWD_PROBLEMS_DAGGERS_VIEW_H
#define FFWD_PROBLEMS_DAGGERS_VIEW_H

#include "problems/daggers/daggers.h"

enum { MOST_LEVELS = 1000, THROWS_DRAWN = 12, TRACK_SLICES = 180 };

struct level {
    int64_t period;
    int64_t seconds; /* or -1 */
    int64_t throws;
    const uint32_t *stop; /* stop[0] is the start, and stop[j] the shield at throw j */
    int64_t gap_end;      /* if it fails: the next safe place after the last stop */

    /* The part that is drawn: the last throws, and the track from where they begin to `end`. */
    int64_t skipped;
    int64_t end;
    int marks;
    uint32_t mark[TRACK_SLICES]; /* the first shield in each slice of that track that has one */
};

struct daggers_view {
    struct view base;
    const struct daggers *input;
    struct level level[MOST_LEVELS];
    uint32_t stops[];
};

/* One sentence on how the level goes, in two parts with ": " or ", " between them. */
void level_headline(const struct level *level, char *text, size_t room);
void daggers_draw_text(const struct view *view, struct writer *out);
void daggers_draw_svg(const struct view *view, struct writer *out);
json_t *daggers_describe(const struct view *view);

#endif
