/* The track and the greedy run.
 *
 * A place is kept as the distance `left` to the finish. The furthest shield in reach is then the
 * next set bit, which every processor finds quickly; the previous set bit is slow on some. */
#ifndef FFWD_ENGINES_DAGGERS_TRACK_H
#define FFWD_ENGINES_DAGGERS_TRACK_H

#include "engines/structures/bit_tree.h"

struct ffwd_track {
    uint32_t length;
    struct ffwd_bit_tree shields; /* with the start as a member, so that every search ends */
};

FFWD_INLINE void ffwd_track_add(struct ffwd_track *track, uint32_t shield) {
    ffwd_bit_tree_insert(&track->shields, track->length - shield);
}

FFWD_INLINE void ffwd_track_prefetch(const struct ffwd_track *track, uint32_t shield) {
    __builtin_prefetch(&track->shields.tier[0][(track->length - shield) / 64]);
}

/* False if memory runs out. */
FFWD_INLINE bool ffwd_track_init(struct ffwd_track *track, uint32_t length,
                                 struct ffwd_arena *arena) {
    track->length = length;
    ffwd_bit_tree_init(&track->shields, length, arena);
    if (!arena->failed) ffwd_track_add(track, 0);
    return !arena->failed;
}

/* Where the runner is at the next throw: `left` itself if stuck. */
/*@ requires left > period && is_safe(left);
    assigns \nothing;
    ensures \result == next_shield(left - period) <= left && is_safe(\result); */
FFWD_INLINE uint32_t ffwd_track_jump(const struct ffwd_track *track, uint32_t period,
                                     uint32_t left) {
    return ffwd_bit_tree_next_nearby(&track->shields, left - period);
}

/* Jumps until the finish is in reach (the result is at most `period`) or the runner is stuck. */
FFWD_INLINE uint32_t ffwd_track_advance(const struct ffwd_track *track, uint32_t period,
                                        uint32_t left) {
    while (left > period) {
        uint32_t next = ffwd_bit_tree_next(&track->shields, left - period);
        if (next == left) break;
        left = next;
    }
    return left;
}

/* The least seconds from `left` to the finish, just after a throw; or -1. Two jumps always gain
 * more than `period`, or else the first would have gone further, and that bounds the seconds. */
/*@ requires 1 <= period && left <= 20000000 && is_safe(left);
    assigns \nothing;
    ensures passes(period, left) ? \result == seconds_from(period, left) : \result == -1; */
FFWD_INLINE int32_t ffwd_track_run(const struct ffwd_track *track, uint32_t period, uint32_t left) {
    uint32_t seconds = 0;
    /*@ loop invariant is_safe(left) && left <= \at(left, Pre) && seconds <= 2 * \at(left, Pre);
        loop invariant left > period && next_shield(left - period) < left ==>
            seconds + left + next_shield(left - period) <= 2 * \at(left, Pre);
        loop invariant passes(period, left) <==> passes(period, \at(left, Pre));
        loop invariant seconds + seconds_from(period, left) == seconds_from(period, \at(left, Pre));
        loop assigns left, seconds; */
    for (; left > period; seconds += period) {
        uint32_t next = ffwd_track_jump(track, period, left);
        if (FFWD_RARELY(next == left)) return -1;
        left = next;
    }
    return (int32_t)(seconds + left);
}

#endif
