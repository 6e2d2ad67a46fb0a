/* The public functions of Daggers: checks of their arguments, and the handle. */
#include "engines/daggers/levels.h"
#include "engines/daggers/track.h"
#include "engines/workers.h"
#include "ffwd/daggers.h"

#include <stdlib.h>

struct ffwd_daggers {
    struct ffwd_track track;
    struct ffwd_arena arena;
};

static ffwd_status check_length(int64_t length, ffwd_error *error) {
    return ffwd_check_range("the length", length, 2, FFWD_DAGGERS_MAX_LENGTH, error);
}

ffwd_status ffwd_daggers_levels_parallel(int64_t length, const uint32_t *shield, size_t count,
                                         int32_t *seconds, int threads, ffwd_error *error) {
    FFWD_TRY(ffwd_choose_workers(&threads, error));
    FFWD_TRY(check_length(length, error));
    FFWD_TRY(ffwd_check_range("the number of levels", (int64_t)count, 0, FFWD_DAGGERS_MAX_LEVELS,
                              error));
    if (count == 0) return FFWD_OK;
    FFWD_TRY(FFWD_CHECK_GIVEN(shield, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(seconds, error));
    FFWD_TRY(ffwd_check_positive("shield", shield, count, (uint32_t)length - 1, error));
    struct ffwd_game game = {(uint32_t)length, (uint32_t)count, shield, seconds};
    struct ffwd_call call;
    ffwd_call_open(&call);
    return ffwd_call_close(&call, ffwd_answer_levels(game, threads, &call.arena), error);
}

ffwd_status ffwd_daggers_levels(int64_t length, const uint32_t *shield, size_t count,
                                int32_t *seconds, ffwd_error *error) {
    return ffwd_daggers_levels_parallel(length, shield, count, seconds, 1, error);
}

ffwd_status ffwd_daggers_new(int64_t length, ffwd_daggers **track, ffwd_error *error) {
    FFWD_TRY(check_length(length, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(track, error));
    ffwd_daggers *made = calloc(1, sizeof *made);
    if (!made || !ffwd_track_init(&made->track, (uint32_t)length, &made->arena)) {
        ffwd_daggers_free(made);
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
    FFWD_TRY(ffwd_check_range("a shield", shield, 1, track->track.length - 1, error));
    ffwd_track_add(&track->track, (uint32_t)shield);
    return FFWD_OK;
}

/* Any period of the track's length or more gives the same run, with no throw in it. */
static ffwd_status narrow_period(const ffwd_daggers *track, int64_t period, uint32_t *narrow,
                                 ffwd_error *error) {
    FFWD_TRY(FFWD_CHECK_GIVEN(track, error));
    FFWD_TRY(ffwd_check_range("the period", period, 1, INT64_MAX, error));
    *narrow = period < track->track.length ? (uint32_t)period : track->track.length;
    return FFWD_OK;
}

ffwd_status ffwd_daggers_time(const ffwd_daggers *track, int64_t period, int64_t *seconds,
                              ffwd_error *error) {
    uint32_t step;
    FFWD_TRY(narrow_period(track, period, &step, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(seconds, error));
    *seconds = ffwd_track_run(&track->track, step, track->track.length);
    return FFWD_OK;
}

ffwd_status ffwd_daggers_route(const ffwd_daggers *track, int64_t period, uint32_t *stop,
                               size_t capacity, size_t *throws, ffwd_error *error) {
    uint32_t step;
    FFWD_TRY(narrow_period(track, period, &step, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(throws, error));
    if (capacity > 0) FFWD_TRY(FFWD_CHECK_GIVEN(stop, error));
    size_t count = 0;
    for (uint32_t left = track->track.length; left > step; count++) {
        uint32_t next = ffwd_track_jump(&track->track, step, left);
        if (next == left) break;
        left = next;
        if (count < capacity) stop[count] = track->track.length - left;
    }
    *throws = count;
    return FFWD_OK;
}
