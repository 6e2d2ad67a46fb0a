/* The Daggers handle: a shield at a time, and any period. */
#include "lib/check.h"
#include "lib/daggers/track.h"

#include <stdlib.h>

ffwd_status ffwd_daggers_new(int64_t length, ffwd_daggers **track, ffwd_error *error) {
    FFWD_TRY(ffwd_track_check_length(length, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(track, error));
    ffwd_daggers *made = (ffwd_daggers *)malloc(sizeof *made);
    if (!made || !ffwd_track_open(made, (uint32_t)length, 0)) {
        free(made);
        return FFWD_OUT_OF_MEMORY(error);
    }
    *track = made;
    return FFWD_OK;
}

void ffwd_daggers_free(ffwd_daggers *track) {
    if (track) ffwd_arena_close(&track->arena);
    free(track);
}

ffwd_status ffwd_daggers_add(ffwd_daggers *track, int64_t shield, ffwd_error *error) {
    FFWD_TRY(FFWD_CHECK_GIVEN(track, error));
    FFWD_TRY(ffwd_check_range("a shield", shield, 1, track->length - 1, error));
    ffwd_track_add(track, (uint32_t)shield);
    return FFWD_OK;
}

/* Any period of the track's length or more gives the same run, with no throw in it. */
static ffwd_status narrow_period(const ffwd_daggers *track, int64_t period, uint32_t *narrow,
                                 ffwd_error *error) {
    FFWD_TRY(FFWD_CHECK_GIVEN(track, error));
    FFWD_TRY(ffwd_check_range("the period", period, 1, INT64_MAX, error));
    *narrow = period < track->length ? (uint32_t)period : track->length;
    return FFWD_OK;
}

ffwd_status ffwd_daggers_time(const ffwd_daggers *track, int64_t period, int64_t *seconds,
                              ffwd_error *error) {
    uint32_t step;
    FFWD_TRY(narrow_period(track, period, &step, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(seconds, error));
    bool passable = ffwd_track_advance(track, step, track->length) <= step;
    *seconds = passable ? (int64_t)ffwd_track_run(track, step, track->length) : -1;
    return FFWD_OK;
}

ffwd_status ffwd_daggers_route(const ffwd_daggers *track, int64_t period, uint32_t *stop,
                               size_t capacity, size_t *throws, ffwd_error *error) {
    uint32_t step;
    FFWD_TRY(narrow_period(track, period, &step, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(throws, error));
    if (capacity > 0) FFWD_TRY(FFWD_CHECK_GIVEN(stop, error));
    size_t count = 0;
    for (uint32_t left = track->length; left > step; count++) {
        uint32_t next = ffwd_track_jump(track, step, left);
        if (next == left) break;
        left = next;
        if (count < capacity) stop[count] = track->length - left;
    }
    *throws = count;
    return FFWD_OK;
}
