/* On every family, back end and count of threads, the quick methods agree with the plain ones. */
#include "engines/conductors/plain.h"
#include "ffwd/conductors.h"
#include "ffwd/daggers.h"
#include "ffwd/shuffler.h"
#include "task/inputs.h"
#include "tests/unit.h"

enum { SIZE = 100000 }; /* enough for three threads */

typedef void comparison(const struct input *input);

/* The tries go through each back end with 1, 2 and 3 threads. Returns those, or 0 in the end. */
static int threads_of_try(int try) {
    return use_backend(try / 3) ? try % 3 + 1 : 0;
}

static uint32_t *narrowed(const struct column *column) {
    uint32_t *value = zeroed(column->count, sizeof *value);
    for (size_t i = 0; i < column->count; i++) value[i] = (uint32_t)column->value[i];
    return value;
}

static void compare_daggers(const struct input *input) {
    int64_t length = input_field(input, 0)->value[0];
    size_t count = input_field(input, 2)->count;
    uint32_t *shield = narrowed(input_field(input, 2));
    int32_t *expected = zeroed(count, sizeof *expected);
    int32_t *seconds = zeroed(count, sizeof *seconds);
    ffwd_daggers *track;
    assert_ok(ffwd_daggers_new(length, &track, NULL));
    for (size_t i = 0; i < count; i++) {
        int64_t time;
        assert_ok(ffwd_daggers_add(track, shield[i], NULL));
        assert_ok(ffwd_daggers_time(track, (int64_t)i + 1, &time, NULL));
        expected[i] = (int32_t)time;
    }
    for (int try = 0, threads; (threads = threads_of_try(try)); try++) {
        memcpy(seconds, shield, count * sizeof *shield);
        assert_ok(ffwd_daggers_levels_parallel(length, (uint32_t *)seconds, count, seconds, threads,
                                               NULL));
        assert_true(memcmp(seconds, expected, count * sizeof *seconds) == 0);
    }
    ffwd_daggers_free(track);
    free(shield);
    free(expected);
    free(seconds);
}

static void compare_conductors(const struct input *input) {
    int64_t compartments = input_field(input, 0)->value[0];
    size_t count = input_field(input, 2)->count;
    uint32_t *pace = narrowed(input_field(input, 2));
    struct ffwd_arena arena = {0};
    struct ffwd_crew crew = ffwd_crew_of(pace, count, 1);
    struct ffwd_ending ending = {crew, compartments, ffwd_find_entry(&crew, compartments)};
    const int64_t *expected = ffwd_number_plainly(&ending, &arena);
    int64_t *last = zeroed(count, sizeof *last);
    for (int try = 0, threads; (threads = threads_of_try(try)); try++) {
        memset(last, 0, count * sizeof *last);
        assert_ok(ffwd_conductors_last_parallel(compartments, pace, count, last, threads, NULL));
        assert_true(memcmp(last, expected, count * sizeof *last) == 0);
    }
    ffwd_arena_close(&arena);
    free(pace);
    free(last);
}

static void compare_shuffler(const struct input *input) {
    const struct column *key = input_field(input, 2);
    const struct column *query = input_field(input, 3);
    int64_t *expected = zeroed(query->count, sizeof *expected);
    int64_t *value = zeroed(query->count, sizeof *value);
    ffwd_shuffler *shuffler;
    assert_ok(ffwd_shuffler_new(key->value, key->count, &shuffler, NULL));
    for (size_t j = 0; j < query->count; j++)
        assert_ok(ffwd_shuffler_value(shuffler, query->value[j], &expected[j], NULL));
    for (int try = 0, threads; (threads = threads_of_try(try)); try++) {
        memset(value, 0, query->count * sizeof *value);
        assert_ok(ffwd_shuffler_values_parallel(key->value, key->count, query->value, query->count,
                                                value, threads, NULL));
        assert_true(memcmp(value, expected, query->count * sizeof *value) == 0);
    }
    ffwd_shuffler_free(shuffler);
    free(expected);
    free(value);
}

static void compare_on_every_family(const char *name, comparison *compare) {
    struct task task;
    struct fault fault;
    assert_true(task_open_problem(&task, problem_named(name), &fault));
    for (size_t i = 0; i < task.families; i++) {
        struct buffer text = {0};
        struct input input = {0};
        struct bounds bounds;
        assert_true(task_generate_text(&task, (struct recipe){task.family[i], NULL, SIZE, 1}, &text,
                                       &fault));
        assert_true(task_read(&task, &text, &input, &bounds, &fault));
        compare(&input);
        input_close(&input);
        buffer_free(&text);
    }
    task_close(&task);
}

UNIT(daggers) {
    compare_on_every_family("daggers", compare_daggers);
}

UNIT(conductors) {
    compare_on_every_family("conductors", compare_conductors);
}

UNIT(shuffler) {
    compare_on_every_family("shuffler", compare_shuffler);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(daggers),
        cmocka_unit_test(conductors),
        cmocka_unit_test(shuffler),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
