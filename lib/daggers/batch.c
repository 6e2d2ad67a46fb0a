/* Every level of a Daggers input: the failing ones, the long runs, then the short runs. */
#include "lib/check.h"
#include "lib/daggers/track.h"

enum {
    LANES = 4,     /* levels in flight together */
    LONG_RUN = 12, /* with fewer jumps than this, the processor overlaps levels by itself */
    HORIZON = 128  /* in words: bounds what one shield can cost the look-ahead */
};
#define PAST_HORIZON UINT32_MAX

/* Adds shields while their levels fail, and returns how many did. What the runner can reach in
 * one level is in reach in the next, so each attempt resumes where the last one was stuck. */
static uint32_t skip_failing_levels(ffwd_daggers *track, const uint32_t *shield, uint32_t count,
                                    int32_t *seconds) {
    uint32_t left = track->length;
    for (uint32_t period = 1; period <= count; period++) {
        ffwd_track_add(track, shield[period - 1]);
        left = ffwd_track_advance(track, period, left);
        if (left <= period) return period - 1;
        seconds[period - 1] = -1;
    }
    return count;
}

/* The look-ahead: ahead[w] is the first shield after word w of the bitset, or PAST_HORIZON if
 * that is more than HORIZON words away. With it a search across a gap needs no branch. */
static void build_look_ahead(const ffwd_daggers *track, uint32_t *ahead) {
    const uint64_t *bits = track->shields.tier[0];
    uint32_t next = track->length;
    for (uint32_t word = track->length / 64 + 1; word-- > 0;) {
        ahead[word] = next / 64 - word <= HORIZON ? next : PAST_HORIZON;
        if (bits[word]) next = word * 64 + ffwd_lowest_bit(bits[word]);
    }
}

FFWD_INLINE void add_with_look_ahead(ffwd_daggers *track, uint32_t *ahead, uint32_t shield) {
    ffwd_track_add(track, shield);
    uint32_t left = track->length - shield;
    uint32_t word = left / 64;
    uint32_t horizon = word > HORIZON ? word - HORIZON : 0;
    while (word > horizon && ahead[word - 1] > left) ahead[--word] = left;
}

/* One jump of the level that has `pending` shields besides those on the track. */
FFWD_INLINE uint32_t jump_in_lane(const ffwd_daggers *track, const uint32_t *ahead, uint32_t reach,
                                  const uint32_t *pending, int pending_count) {
    uint64_t bits = track->shields.tier[0][reach / 64] >> reach % 64;
    uint32_t near = reach + ffwd_lowest_bit(bits | UINT64_C(1) << 63);
    uint32_t found = FFWD_MIN(near | (0U - (bits == 0)), ahead[reach / 64]);
    if (FFWD_RARELY(found == PAST_HORIZON))
        found = ffwd_bit_tree_after_word(&track->shields, reach / 64);
    /* A pending shield that is out of reach wraps round, and loses. */
    uint32_t wait = found - reach;
    for (int i = 0; i < pending_count; i++) wait = FFWD_MIN(wait, pending[i] - reach);
    return reach + wait;
}

/* Runs levels period .. period + LANES - 1 side by side, since each search waits for the one
 * before it. A later level is never behind an earlier one, so the last lane finishes first. */
FFWD_INLINE void run_lanes(ffwd_daggers *track, uint32_t *ahead, uint32_t period,
                           const uint32_t *shield, int32_t *seconds) {
    add_with_look_ahead(track, ahead, shield[0]);
    uint32_t length = track->length;
    uint32_t pending[LANES - 1] = {length - shield[1], length - shield[2], length - shield[3]};
    uint32_t left[LANES] = {length, length, length, length};
    uint32_t jumps = 0;
    for (; left[3] > period + 3; jumps++) {
        left[0] = jump_in_lane(track, ahead, left[0] - period, pending, 0);
        left[1] = jump_in_lane(track, ahead, left[1] - (period + 1), pending, 1);
        left[2] = jump_in_lane(track, ahead, left[2] - (period + 2), pending, 2);
        left[3] = jump_in_lane(track, ahead, left[3] - (period + 3), pending, 3);
    }
    for (uint32_t lane = 0; lane < LANES; lane++, period++) {
        if (lane > 0) add_with_look_ahead(track, ahead, shield[lane]);
        seconds[lane] = (int32_t)(jumps * period + ffwd_track_run(track, period, left[lane]));
    }
}

/* Answers levels from done + 1 while their runs are long, and returns how many are then done. */
static uint32_t run_long_levels(ffwd_daggers *track, const uint32_t *shield, uint32_t done,
                                uint32_t count, int32_t *seconds) {
    uint32_t *ahead = FFWD_TAKE(&track->arena, uint32_t, track->length / 64 + 1);
    build_look_ahead(track, ahead);
    uint32_t end = FFWD_MIN(count, track->length / LONG_RUN);
    for (; done + LANES <= end; done += LANES)
        run_lanes(track, ahead, done + 1, shield + done, seconds + done);
    return done;
}

static void run_short_levels(ffwd_daggers *track, const uint32_t *shield, uint32_t done,
                             uint32_t count, int32_t *seconds) {
    for (uint32_t period = done + 1; period <= count; period++) {
        ffwd_track_add(track, shield[period - 1]);
        seconds[period - 1] = (int32_t)ffwd_track_run(track, period, track->length);
    }
}

ffwd_status ffwd_daggers_levels(int64_t length, const uint32_t *shield, size_t count,
                                int32_t *seconds, ffwd_error *error) {
    FFWD_TRY(ffwd_track_check_length(length, error));
    FFWD_TRY(ffwd_check_range("the number of levels", (int64_t)count, 0, FFWD_DAGGERS_MAX_LEVELS,
                              error));
    if (count == 0) return FFWD_OK;
    FFWD_TRY(FFWD_CHECK_GIVEN(shield, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(seconds, error));
    uint32_t furthest;
    FFWD_TRY(ffwd_check_positive("shield", shield, count, (uint32_t)length - 1, &furthest, error));

    ffwd_daggers track;
    if (!ffwd_track_open(&track, (uint32_t)length, FFWD_ROOM(uint32_t, (size_t)length / 64 + 1)))
        return FFWD_OUT_OF_MEMORY(error);
    uint32_t done = skip_failing_levels(&track, shield, (uint32_t)count, seconds);
    done = run_long_levels(&track, shield, done, (uint32_t)count, seconds);
    run_short_levels(&track, shield, done, (uint32_t)count, seconds);
    ffwd_arena_close(&track.arena);
    return FFWD_OK;
}
