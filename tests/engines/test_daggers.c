/* The engine of Daggers, against its naive twin. */
#include "ffwd/daggers.h"
#include "tests/naive/daggers.h"
#include "tests/unit.h"

static void check_route(const ffwd_daggers *track, uint32_t length, const uint32_t *shield,
                        size_t count, uint32_t period, int64_t seconds) {
    uint32_t stop[NAIVE_MOST_LENGTH];
    size_t throws;
    assert_ok(ffwd_daggers_route(track, period, stop, NAIVE_MOST_LENGTH, &throws, NULL));
    uint32_t at = 0;
    for (size_t j = 0; j <= throws && length - at > period; j++) {
        uint32_t furthest = at;
        for (size_t i = 0; i < count; i++)
            if (shield[i] <= at + period) furthest = FFWD_MAX(furthest, shield[i]);
        assert_int_equal(j < throws ? stop[j] : at, furthest);
        at = furthest;
    }
    assert_int_equal(seconds, length - at > period ? -1 : (int64_t)(throws * period + length - at));
}

static void check_against_naive(uint32_t length, const uint32_t *shield, size_t count) {
    int32_t seconds[NAIVE_MOST_LENGTH];
    ffwd_daggers *track;
    assert_ok(ffwd_daggers_levels(length, shield, count, seconds, NULL));
    assert_ok(ffwd_daggers_new(length, &track, NULL));
    for (uint32_t level = 1; level <= count; level++) {
        assert_int_equal(seconds[level - 1], daggers_naive(length, shield, level, level));
        assert_ok(ffwd_daggers_add(track, shield[level - 1], NULL));
        uint32_t period = 1 + (level * 7 + shield[0]) % (length + 1);
        int64_t time;
        assert_ok(ffwd_daggers_time(track, period, &time, NULL));
        assert_int_equal(time, daggers_naive(length, shield, level, period));
        check_route(track, length, shield, level, period, time);
    }
    ffwd_daggers_free(track);
}

UNIT(every_tiny_input_with_repeats) {
    for (uint32_t length = 2; length <= 7; length++) {
        uint32_t shield[6] = {1, 1, 1, 1, 1, 1};
        for (size_t carry = 0; carry < 6;) {
            check_against_naive(length, shield, 6);
            for (carry = 0; carry < 6 && ++shield[carry] == length; carry++) shield[carry] = 1;
        }
    }
}

UNIT(random_inputs) {
    struct random random = random_seeded(1, "daggers");
    for (int run = 0; run < 2000; run++) {
        uint32_t length = pick(&random, 2, run % 20 ? 40 : NAIVE_MOST_LENGTH);
        uint32_t shield[40];
        for (size_t i = 0; i < 40; i++) shield[i] = pick(&random, 1, length - 1);
        check_against_naive(length, shield, pick(&random, 1, 40));
    }
}

static void check_against_handle(uint32_t length, const uint32_t *shield, size_t count) {
    int32_t *seconds = zeroed(count, sizeof *seconds);
    ffwd_daggers *track;
    assert_ok(ffwd_daggers_levels(length, shield, count, seconds, NULL));
    assert_ok(ffwd_daggers_new(length, &track, NULL));
    for (uint32_t level = 1; level <= count; level++) {
        int64_t time;
        assert_ok(ffwd_daggers_add(track, shield[level - 1], NULL));
        assert_ok(ffwd_daggers_time(track, level, &time, NULL));
        assert_int_equal(seconds[level - 1], time);
    }
    ffwd_daggers_free(track);
    free(seconds);
}

/* Shields repeat, and the last periods are longer than the track. */
UNIT(levels_abreast_match_the_handle) {
    struct random random = random_seeded(1, "abreast");
    for (int run = 0; run < 60; run++) {
        uint32_t length = pick(&random, 300, 20000);
        uint32_t stride = run % 2 ? 1 : pick(&random, 2, 100);
        size_t count = length + 100;
        uint32_t *shield = zeroed(count, sizeof *shield);
        for (size_t i = 0; i < count; i++)
            shield[i] = stride * pick(&random, 1, (length - 1) / stride);
        check_against_handle(length, shield, count);
        free(shield);
    }
}

/* Long tracks: a grid, then shields that crowd the route. */
UNIT(levels_in_runs_match_the_handle) {
    struct random random = random_seeded(1, "lanes");
    for (int run = 0; run < 120; run++) {
        uint32_t gap = run % 10 ? pick(&random, 8, 300) : pick(&random, 8000, 9000);
        uint32_t length = gap * pick(&random, 7, FFWD_MIN(gap, 60));
        size_t count = gap + 400;
        uint32_t *shield = zeroed(count, sizeof *shield);
        uint32_t spread = run % 2 ? 5 : gap - 1;
        for (uint32_t i = 0; i < count; i++) {
            uint32_t tooth = 1 + i % (length / gap - 1);
            shield[i] = tooth * gap + (i < length / gap ? 0 : pick(&random, 0, spread));
        }
        check_against_handle(length, shield, count);
        free(shield);
    }
}

UNIT(the_longest_track_and_period) {
    ffwd_daggers *track;
    int64_t time;
    size_t throws;
    assert_ok(ffwd_daggers_new(FFWD_DAGGERS_MAX_LENGTH, &track, NULL));
    assert_ok(ffwd_daggers_add(track, 1, NULL));
    assert_ok(ffwd_daggers_time(track, INT64_MAX, &time, NULL));
    assert_int_equal(time, FFWD_DAGGERS_MAX_LENGTH);
    assert_ok(ffwd_daggers_time(track, FFWD_DAGGERS_MAX_LENGTH - 1, &time, NULL));
    assert_int_equal(time, 2 * (FFWD_DAGGERS_MAX_LENGTH - 1));
    assert_ok(ffwd_daggers_time(track, FFWD_DAGGERS_MAX_LENGTH - 2, &time, NULL));
    assert_int_equal(time, -1);
    assert_ok(ffwd_daggers_route(track, 5, NULL, 0, &throws, NULL));
    assert_int_equal(throws, 1);
    assert_refused(ffwd_daggers_add(track, FFWD_DAGGERS_MAX_LENGTH, &error), FFWD_NO_INDEX,
                   "a shield must be from 1 to 19999999, not 20000000");
    assert_int_equal(ffwd_daggers_time(track, 0, &time, NULL), FFWD_INVALID);
    ffwd_daggers_free(track);
}

UNIT(refusals_leave_the_output_alone) {
    uint32_t shield[20] = {1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6, 1, 2};
    int32_t seconds[20] = {42};
    for (size_t i = 0; i < 40; i++) {
        uint32_t kept = shield[i / 2];
        shield[i / 2] = i % 2 ? 7 : 0;
        ffwd_error error;
        assert_int_equal(ffwd_daggers_levels(7, shield, 20, seconds, &error), FFWD_INVALID);
        assert_int_equal(error.index, i / 2);
        shield[i / 2] = kept;
    }
    assert_refused(ffwd_daggers_levels(3, shield, 3, seconds, &error), 2,
                   "shield 3 must be from 1 to 2, not 3");
    assert_refused(ffwd_daggers_levels(20000001, shield, 1, seconds, &error), FFWD_NO_INDEX,
                   "the length must be from 2 to 20000000, not 20000001");
    assert_refused(ffwd_daggers_levels(7, shield, 20000001, seconds, &error), FFWD_NO_INDEX,
                   "the number of levels must be from 0 to 20000000, not 20000001");
    assert_refused(ffwd_daggers_levels(7, NULL, 1, seconds, &error), FFWD_NO_INDEX,
                   "shield is NULL");
    assert_int_equal(seconds[0], 42);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tiny_input_with_repeats),
        cmocka_unit_test(random_inputs),
        cmocka_unit_test(levels_in_runs_match_the_handle),
        cmocka_unit_test(levels_abreast_match_the_handle),
        cmocka_unit_test(the_longest_track_and_period),
        cmocka_unit_test(refusals_leave_the_output_alone),
    };
    RUN_ON_EVERY_BACKEND(tests);
}
