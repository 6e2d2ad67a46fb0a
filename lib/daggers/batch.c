/* Every level of a Daggers input: the failing ones, the long runs, then the short runs. */
#include "lib/check.h"
#include "lib/daggers/track.h"

enum {
    LANES = 4,    /* levels in flight together */
    LONG_RUN = 6, /* with fewer jumps than this, the processor overlaps levels by itself */
    HORIZON = 128 /* in words: bounds what one shield can cost the look-ahead */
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
 * that is more than HORIZON words away. With it a search across a gap is one load. */
static void build_look_ahead(const ffwd_daggers *track, uint32_t *ahead) {
    const uint64_t *bits = track->shields.tier[0];
    uint32_t next = track->length;
    for (uint32_t word = track->length / 64 + 1; word-- > 0;) {
        ahead[word] = next / 64 - word <= HORIZON ? next : PAST_HORIZON;
        if (bits[word]) next = word * 64 + ffwd_lowest_bit(bits[word]);
    }
}

/* Returns the shield's distance from the finish, or 0 if it was there already. */
FFWD_INLINE uint32_t add_with_look_ahead(ffwd_daggers *track, uint32_t *ahead, uint32_t shield) {
    uint32_t left = track->length - shield;
    uint32_t word = left / 64;
    if (track->shields.tier[0][word] >> left % 64 & 1) return 0;
    ffwd_track_add(track, shield);
    uint32_t horizon = word > HORIZON ? word - HORIZON : 0;
    while (word > horizon && ahead[word - 1] > left) ahead[--word] = left;
    return left;
}

/* Levels in flight share one track, which has the shields of the last of them. unseen[i] is the
 * shield that lane i + 1 brings, or 0 if it is a repeat: lanes up to i must look past it. */
struct lanes {
    const ffwd_daggers *track;
    const uint64_t *bits;
    const uint32_t *ahead;
    uint32_t unseen[LANES - 1];
};

FFWD_INLINE bool is_unseen(const struct lanes *lanes, int lane, uint32_t shield) {
    return (lane < 1 && shield == lanes->unseen[0]) || (lane < 2 && shield == lanes->unseen[1]) ||
           (lane < 3 && shield == lanes->unseen[2]);
}

FFWD_INLINE uint32_t jump_in_lane(const struct lanes *lanes, int lane, uint32_t reach) {
    uint64_t bits = lanes->bits[reach / 64] >> reach % 64;
    uint32_t beyond = lanes->ahead[reach / 64];
    uint32_t found = bits ? reach + ffwd_lowest_bit(bits) : beyond;
    if (FFWD_RARELY(found == PAST_HORIZON))
        found = ffwd_bit_tree_after_word(&lanes->track->shields, reach / 64);
    while (FFWD_RARELY(is_unseen(lanes, lane, found)))
        found = ffwd_bit_tree_next(&lanes->track->shields, found + 1);
    return found;
}

FFWD_INLINE int32_t finish_lane(const struct lanes *lanes, int lane, uint32_t period,
                                uint32_t jumps, uint32_t left) {
    for (; left > period; jumps++) left = jump_in_lane(lanes, lane, left - period);
    return (int32_t)(jumps * period + left);
}

/* Runs levels period .. period + 3 side by side, since each search waits for the one before it.
 * A later level is never behind an earlier one, so the last lane finishes first. */
FFWD_INLINE void run_lanes(const struct lanes *lanes, uint32_t period, int32_t *seconds) {
    uint32_t length = lanes->track->length;
    uint32_t left[LANES] = {length, length, length, length};
    uint32_t jumps = 0;
    for (; left[3] > period + 3; jumps++) {
        left[0] = jump_in_lane(lanes, 0, left[0] - period);
        left[1] = jump_in_lane(lanes, 1, left[1] - period - 1);
        left[2] = jump_in_lane(lanes, 2, left[2] - period - 2);
        left[3] = jump_in_lane(lanes, 3, left[3] - period - 3);
    }
    seconds[0] = finish_lane(lanes, 0, period, jumps, left[0]);
    seconds[1] = finish_lane(lanes, 1, period + 1, jumps, left[1]);
    seconds[2] = finish_lane(lanes, 2, period + 2, jumps, left[2]);
    seconds[3] = finish_lane(lanes, 3, period + 3, jumps, left[3]);
}

/* Answers levels from done + 1 while their runs are long, and returns how many are then done. */
static uint32_t run_long_levels(ffwd_daggers *track, const uint32_t *shield, uint32_t done,
                                uint32_t count, int32_t *seconds) {
    uint32_t *ahead = FFWD_TAKE(&track->arena, uint32_t, track->length / 64 + 1);
    build_look_ahead(track, ahead);
    struct lanes lanes = {track, track->shields.tier[0], ahead, {0}};
    uint32_t end = FFWD_MIN(count, track->length / LONG_RUN);
    for (; done + LANES <= end; done += LANES) {
        add_with_look_ahead(track, ahead, shield[done]);
        lanes.unseen[0] = add_with_look_ahead(track, ahead, shield[done + 1]);
        lanes.unseen[1] = add_with_look_ahead(track, ahead, shield[done + 2]);
        lanes.unseen[2] = add_with_look_ahead(track, ahead, shield[done + 3]);
        run_lanes(&lanes, done + 1, seconds + done);
    }
    return done;
}

/* The track comes by value, so that writing an answer cannot seem to change it. */
static void run_short_levels(ffwd_daggers track, const uint32_t *shield, size_t done, size_t count,
                             int32_t *seconds) {
    for (; done < count; done++) {
        ffwd_track_add(&track, shield[done]);
        seconds[done] = (int32_t)ffwd_track_run(&track, (uint32_t)done + 1, track.length);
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
    run_short_levels(track, shield, done, count, seconds);
    ffwd_arena_close(&track.arena);
    return FFWD_OK;
}
