/* The engine of Conductors, against its naive twin. */
#include "engines/conductors/last.h"
#include "engines/conductors/plain.h"
#include "ffwd/conductors.h"
#include "tests/naive/conductors.h"
#include "tests/unit.h"

#include <fenv.h>

enum { MOST_PLAYED = 2000 };

struct history {
    size_t taker[MOST_PLAYED];
    int64_t time[MOST_PLAYED];
};

static void check_questions(size_t compartments, const uint32_t *pace, size_t count,
                            const struct history *history) {
    ffwd_conductors *train;
    int64_t checked[NAIVE_MOST_CONDUCTORS];
    int64_t finished[NAIVE_MOST_CONDUCTORS];
    assert_ok(ffwd_conductors_new((int64_t)compartments, pace, count, &train, NULL));
    assert_ok(ffwd_conductors_totals(train, checked, finished, NULL));
    for (size_t m = 0; m < compartments; m++) {
        size_t taker = history->taker[m];
        int64_t time = history->time[m];
        if (--checked[taker] == 0) assert_int_equal(finished[taker], time + pace[taker]);
        if (compartments > 30 && m % 17 && m + 1 < compartments) continue;
        int64_t answer[2];
        assert_ok(ffwd_conductors_who(train, (int64_t)m + 1, &answer[0], &answer[1], NULL));
        assert_int_equal(answer[0], taker + 1);
        assert_int_equal(answer[1], time);
        size_t entered = m;
        while (entered < compartments && history->time[entered] <= time + (int64_t)(m % 2))
            entered++;
        assert_ok(ffwd_conductors_by(train, time + (int64_t)(m % 2), answer, NULL));
        assert_int_equal(answer[0], entered);
    }
    for (size_t i = 0; i < count; i++) assert_int_equal(checked[i], 0);
    ffwd_conductors_free(train);
}

static void check_against_naive(size_t compartments, const uint32_t *pace, size_t count) {
    static struct history history;
    conductors_naive(compartments, pace, count, history.taker, history.time);
    check_questions(compartments, pace, count, &history);

    int64_t expected[NAIVE_MOST_CONDUCTORS] = {0};
    int64_t last[NAIVE_MOST_CONDUCTORS];
    for (size_t m = 0; m < compartments; m++) expected[history.taker[m]] = (int64_t)m + 1;
    assert_ok(ffwd_conductors_last((int64_t)compartments, pace, count, last, NULL));
    assert_memory_equal(last, expected, count * sizeof *last);

    struct ffwd_arena arena = {0};
    struct ffwd_crew crew = ffwd_crew_of(pace, FFWD_MIN(count, compartments), 1);
    struct ffwd_ending ending = {crew, (int64_t)compartments,
                                 ffwd_find_entry(&crew, (int64_t)compartments)};
    assert_memory_equal(ffwd_number_plainly(&ending, &arena), expected, crew.count * sizeof *last);
    ffwd_arena_close(&arena);
}

UNIT(every_tiny_input) {
    for (size_t count = 1; count <= 4; count++) {
        uint32_t pace[4] = {1, 1, 1, 1};
        for (size_t carry = 0; carry < count;) {
            for (size_t compartments = 1; compartments <= 14; compartments++)
                check_against_naive(compartments, pace, count);
            for (carry = 0; carry < count && ++pace[carry] == 6; carry++) pace[carry] = 1;
        }
    }
}

UNIT(random_inputs_under_every_rounding) {
    static const int rounding[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO, FE_TONEAREST};
    struct random random = random_seeded(1, "conductors");
    for (int run = 0; run < 1200; run++) {
        size_t count = (size_t)random_magnitude(&random, 1, 100);
        int64_t value[100];
        uint32_t pace[100];
        random_increasing(&random, value, count, 1,
                          random_magnitude(&random, (int64_t)count, 200000));
        random_shuffle(&random, value, count);
        for (size_t i = 0; i < count; i++) pace[i] = (uint32_t)value[run % 3 ? i : i % 3];
        fesetround(rounding[run % 4]);
        check_against_naive((size_t)random_magnitude(&random, (int64_t)count, MOST_PLAYED), pace,
                            count);
    }
}

/* Too far to play out: the entry's number is counted back from its time instead. */
UNIT(far_entries) {
    struct random random = random_seeded(1, "far");
    for (int run = 0; run < 3000; run++) {
        uint32_t pace[50];
        uint32_t age[50];
        size_t count = pick(&random, 1, 50);
        int64_t slowest = random_magnitude(&random, 1, FFWD_CONDUCTORS_MAX_PACE);
        for (size_t i = 0; i < count; i++) pace[i] = pick(&random, 1, slowest);
        int64_t most =
            FFWD_MIN(FFWD_CONDUCTORS_MAX_TIME / slowest, FFWD_CONDUCTORS_MAX_COMPARTMENTS);
        int64_t compartment = random_magnitude(&random, 50, most);
        struct ffwd_crew crew = ffwd_crew_of(pace, count, 1);
        assert_false(ffwd_is_past_the_clock(&crew, compartment));
        struct ffwd_entry entry = ffwd_find_entry(&crew, compartment);
        ffwd_find_ages(&(struct ffwd_ending){crew, compartment, entry}, 0, count, age);
        int64_t number = 0;
        for (size_t i = 0; i < count; i++) {
            int64_t last_chance = entry.time - (i > entry.conductor);
            assert_int_equal(entry.time - age[i], last_chance / pace[i] * pace[i]);
            number += entry.time / pace[i] + (entry.time % pace[i] > 0 || i <= entry.conductor);
        }
        assert_int_equal(entry.time % pace[entry.conductor], 0);
        assert_int_equal(number, compartment);
    }
}

UNIT(large_ties) {
    enum { COUNT = 100000 };
    const int64_t moment = 963761198400;
    uint32_t *pace = zeroed(COUNT, sizeof *pace);
    int64_t *last = zeroed(COUNT, sizeof *last);
    int64_t next = 1;
    for (uint32_t i = 0; i < COUNT; i++) {
        pace[i] = COUNT - i;
        next += (moment + pace[i] - 1) / pace[i];
    }
    int64_t compartments = next + 1500;
    assert_ok(ffwd_conductors_last(compartments, pace, COUNT, last, NULL));
    int64_t first = next;
    for (size_t i = 0; i < COUNT; i++) {
        if (moment % pace[i] == 0 && next <= compartments)
            assert_int_equal(last[i], next++);
        else
            assert_true(last[i] < first);
    }
    assert_int_equal(next, compartments + 1);

    assert_ok(ffwd_conductors_last(COUNT, pace, COUNT, last, NULL));
    for (size_t i = 0; i < COUNT; i++) assert_int_equal(last[i], i + 1);
    free(pace);
    free(last);
}

/* The handle finds each compartment's taker by another method. Whoever has a later last
 * compartment than the one reported would have to be its taker. */
UNIT(crowds_of_equal_paces) {
    enum { COUNT = 3000 };
    static uint32_t pace[COUNT];
    static int64_t last[COUNT], checked[COUNT], finished[COUNT];
    struct random random = random_seeded(1, "crowds");
    for (int run = 0; run < 60; run++) {
        size_t count = (size_t)random_magnitude(&random, 300, COUNT);
        int64_t kinds = random_magnitude(&random, 1, 400);
        for (size_t i = 0; i < count; i++)
            pace[i] =
                i % 50 ? pick(&random, 1, kinds) * (run % 2 ? 1 : 6) : pick(&random, 1, 100000);
        int64_t compartments = random_magnitude(&random, (int64_t)count, 1000000000000);
        ffwd_conductors *train;
        assert_ok(ffwd_conductors_last(compartments, pace, count, last, NULL));
        assert_ok(ffwd_conductors_new(compartments, pace, count, &train, NULL));
        assert_ok(ffwd_conductors_totals(train, checked, finished, NULL));
        for (size_t i = 0; i < count; i += 1 + count / 40) {
            int64_t conductor, time;
            assert_ok(ffwd_conductors_who(train, last[i], &conductor, &time, NULL));
            assert_int_equal(conductor, i + 1);
            assert_int_equal(time + pace[i], finished[i]);
        }
        ffwd_conductors_free(train);
    }
}

/* The window holds 5 * 10^9 entries, past both 32 bits and any sieve. */
UNIT(a_crowd_and_one_slow_conductor) {
    uint32_t pace[501];
    int64_t last[501];
    for (size_t i = 0; i <= 500; i++) pace[i] = i < 500 ? 1 : 10000000;
    assert_ok(ffwd_conductors_last(4999999501, pace, 501, last, NULL));
    for (int64_t i = 0; i < 500; i++) assert_int_equal(last[i], 4999999002 + i);
    assert_int_equal(last[500], 501);
}

/* Every fifteenth conductor enters a second time, and so many of them outgrow 16 bits: in one tie
 * if they have one pace, and in one block of ages if they have a hundred. */
UNIT(ties_that_outgrow_16_bits) {
    enum { COUNT = 1000000, EVERY = 15, AGAIN = COUNT / EVERY };
    uint32_t *pace = zeroed(COUNT, sizeof *pace);
    int64_t *last = zeroed(COUNT, sizeof *last);
    for (uint32_t paces = 1; paces <= 100; paces *= 100) {
        for (uint32_t i = 0; i < COUNT; i++)
            pace[i] = i % EVERY == EVERY - 1 ? 1000 + i / EVERY % paces : 5000;
        pace[COUNT - 1] = 1200;
        assert_ok(ffwd_conductors_last(COUNT + AGAIN + 1, pace, COUNT, last, NULL));
        int64_t next = COUNT + 1;
        for (uint32_t kind = 0; kind < paces; kind++)
            for (size_t i = EVERY - 1 + kind * EVERY; i < COUNT; i += (size_t)EVERY * paces)
                assert_int_equal(last[i], next++);
        assert_int_equal(last[COUNT - 1], next);
        assert_int_equal(last[COUNT - 2], COUNT - 1);
    }
    free(pace);
    free(last);
}

/* Else the plain method would hide any mistake that keeps the ties from adding up. */
UNIT(distinct_paces_take_the_quick_way) {
    enum { COUNT = 3000 };
    static uint32_t pace[COUNT];
    struct random random = random_seeded(1, "quick");
    for (int run = 0; run < 40; run++) {
        uint32_t stride = run ? pick(&random, 1, 30) : 3000;
        for (uint32_t i = 0; i < COUNT; i++)
            pace[i] = 1 + (run % 2 ? i : i * 7 % COUNT) * stride / 2 * 2 + i % 2;
        struct ffwd_arena arena = {0};
        struct ffwd_numbering numbering;
        int64_t compartments =
            run ? random_magnitude(&random, COUNT, 1000000000000000000) : 1000000000;
        assert_true(
            ffwd_number_entries(&numbering, ffwd_crew_of(pace, COUNT, 1), compartments, &arena));
        assert_int_equal(numbering.way, FFWD_FROM_TIES);
        const int64_t *expected = ffwd_number_plainly(&numbering.ending, &arena);
        static int64_t last[COUNT];
        ffwd_make_answers(&numbering, 0, COUNT, last);
        assert_memory_equal(last, expected, sizeof last);
        ffwd_arena_close(&arena);
    }
}

UNIT(the_clock) {
    int64_t last;
    int64_t time;
    ffwd_conductors *train;
    assert_ok(ffwd_conductors_new(20000000000001, (uint32_t[]){100000}, 1, &train, NULL));
    assert_ok(ffwd_conductors_who(train, 20000000000001, &last, &time, NULL));
    assert_int_equal(time, 2000000000000000000);
    assert_ok(ffwd_conductors_by(train, FFWD_CONDUCTORS_MAX_TIME, &last, NULL));
    assert_int_equal(last, 20000000000001);
    assert_int_equal(ffwd_conductors_by(train, FFWD_CONDUCTORS_MAX_TIME + 1, &last, NULL),
                     FFWD_INVALID);
    ffwd_conductors_free(train);

    const uint32_t slowest = FFWD_CONDUCTORS_MAX_PACE;
    assert_ok(ffwd_conductors_last(400000000001, &slowest, 1, &last, NULL));
    assert_int_equal(last, 400000000001);
    assert_refused(ffwd_conductors_last(400000000002, &slowest, 1, &last, &error), FFWD_NO_INDEX,
                   "compartment 400000000002 is entered after time 4000000000000000000, the limit "
                   "of the clock");
    assert_int_equal(
        ffwd_conductors_last(FFWD_CONDUCTORS_MAX_COMPARTMENTS, &slowest, 1, &last, NULL),
        FFWD_INVALID);
}

UNIT(refusals) {
    const uint32_t pace[] = {3, 30, 6, 30, 10000001};
    int64_t last[5];
    assert_refused(ffwd_conductors_last(9, pace, 5, last, &error), 4,
                   "pace 5 must be from 1 to 10000000, not 10000001");
    assert_refused(ffwd_conductors_last(2, pace, 0, last, &error), FFWD_NO_INDEX,
                   "the number of conductors must be from 1 to 10000000, not 0");
    assert_refused(ffwd_conductors_last(9, pace, 3, NULL, &error), FFWD_NO_INDEX, "last is NULL");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tiny_input),
        cmocka_unit_test(random_inputs_under_every_rounding),
        cmocka_unit_test(far_entries),
        cmocka_unit_test(crowds_of_equal_paces),
        cmocka_unit_test(a_crowd_and_one_slow_conductor),
        cmocka_unit_test(large_ties),
        cmocka_unit_test(ties_that_outgrow_16_bits),
        cmocka_unit_test(distinct_paces_take_the_quick_way),
        cmocka_unit_test(the_clock),
        cmocka_unit_test(refusals),
    };
    RUN_ON_EVERY_BACKEND(tests);
}
