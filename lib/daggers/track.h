/* The track and the greedy run.
 *
 * A place is kept as the distance `left` to the finish. The furthest shield in reach is then the
 * next set bit, which every processor finds quickly; the previous set bit is slow on some. */
#ifndef FFWD_LIB_DAGGERS_TRACK_H
#define FFWD_LIB_DAGGERS_TRACK_H

#include "ffwd/daggers.h"
#include "lib/bit_tree.h"

struct ffwd_daggers {
    uint32_t length;
    struct ffwd_bit_tree shields; /* with the start as a member, so that every search ends */
    struct ffwd_arena arena;
};

ffwd_status ffwd_track_check_length(int64_t length, ffwd_error *error);
/* Leaves `spare` bytes in the track's arena, which the caller closes. */
bool ffwd_track_open(ffwd_daggers *track, uint32_t length, size_t spare);

FFWD_INLINE void ffwd_track_add(ffwd_daggers *track, uint32_t shield) {
    ffwd_bit_tree_insert(&track->shields, track->length - shield);
}

/* Where the runner is at the next throw: `left` itself if stuck. Requires left > period. */
FFWD_INLINE uint32_t ffwd_track_jump(const ffwd_daggers *track, uint32_t period, uint32_t left) {
    return ffwd_bit_tree_next(&track->shields, left - period);
}

/* Jumps until the finish is in reach (the result is at most `period`) or the runner is stuck. */
FFWD_INLINE uint32_t ffwd_track_advance(const ffwd_daggers *track, uint32_t period, uint32_t left) {
    while (left > period) {
        uint32_t next = ffwd_track_jump(track, period, left);
        if (next == left) break;
        left = next;
    }
    return left;
}

/* The least seconds from `left` to the finish, just after a throw. No gap may exceed `period`.
 * Two jumps always gain more than `period`: otherwise the first would have gone further. */
FFWD_INLINE uint32_t ffwd_track_run(const ffwd_daggers *track, uint32_t period, uint32_t left) {
    uint32_t seconds = 0;
    for (; left > period; seconds += period) left = ffwd_track_jump(track, period, left);
    return seconds + left;
}

#endif
