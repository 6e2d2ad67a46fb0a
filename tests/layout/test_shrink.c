/* Failures whose smallest case is known. */
#include "layout/read.h"
#include "layout/shrink.h"
#include "layout/write.h"
#include "tests/unit.h"

typedef bool predicate(const struct column *last_field);

static void assert_shrinks(const char *source, const char *start, predicate *fails,
                           const char *smallest, int most_runs) {
    struct layout layout;
    struct input input;
    struct fault fault;
    struct buffer text = {0};
    assert_true(layout_parse(&layout, source, strlen(source), &fault));
    assert_true(input_open(&input, &layout));
    assert_true(input_read(&input, source_memory(start, strlen(start)), READ_ANY_BLANKS,
                           (struct bounds){0}, &fault));
    assert_true(fails(input_field(&input, layout.fields - 1)));
    struct shrinker *shrinker = shrinker_new(&input, (struct bounds){0}, NULL, &fault);
    int runs = 0;
    for (const struct input *next; shrinker_next(shrinker, &next) == SHRINK_TRY; runs++)
        shrinker_report(shrinker, fails(input_field(next, layout.fields - 1)));
    assert_true(input_text(shrinker_best(shrinker), &text, &fault));
    assert_string_equal(text.bytes, smallest);
    assert_true(runs >= 1 && runs <= most_runs);
    buffer_free(&text);
    shrinker_free(shrinker);
    input_close(&input);
    layout_close(&layout);
}

static bool is_unsorted(const struct column *a) {
    for (size_t i = 1; i < a->count; i++)
        if (a->value[i] < a->value[i - 1]) return true;
    return false;
}

static bool has_large_neighbours(const struct column *a) {
    for (size_t i = 1; i < a->count; i++)
        if (a->value[i - 1] >= 10 && a->value[i] == a->value[i - 1] + 3) return true;
    return false;
}

static bool overflows(const struct column *a) {
    int64_t sum = 0;
    for (size_t i = 0; i < a->count; i++) sum += a->value[i];
    return sum > INT32_MAX;
}

static bool has_two_sevens(const struct column *a) {
    int sevens = 0;
    for (size_t i = 0; i < a->count; i++) sevens += a->value[i] >= 7;
    return sevens >= 2;
}

static int64_t threshold;

static bool reaches_threshold(const struct column *x) {
    return threshold > 0 ? x->value[0] >= threshold : x->value[0] <= threshold;
}

UNIT(every_threshold_is_found_from_every_start) {
    for (threshold = -70; threshold <= 70; threshold += 1 + (threshold == -1))
        for (int64_t start = threshold; llabs(start) <= 70; start += threshold > 0 ? 1 : -1) {
            char given[9];
            char smallest[9];
            (void)snprintf(given, sizeof given, "%d", (int)start);
            (void)snprintf(smallest, sizeof smallest, "%d\n", (int)threshold);
            assert_shrinks("x in -99..99", given, reaches_threshold, smallest, 40);
        }
}

#define ARRAY "n in 1..99\na[n] in -1e9..1e9"

UNIT(values_go_towards_zero_from_the_left) {
    assert_shrinks(ARRAY, "5  7 900 -31337 4 8", is_unsorted, "2\n0 -1\n", 60);
    assert_shrinks(ARRAY, "4  900000000 1 900000000 900000000", overflows,
                   "3\n147483648 1000000000 1000000000\n", 400);
}

UNIT(nearby_values_go_down_together) {
    assert_shrinks(ARRAY, "4  5 123456789 123456792 9", has_large_neighbours, "2\n10 13\n", 200);
}

UNIT(cases_merge) {
    assert_shrinks("t in 1..9\nrepeat t\n" ARRAY "\nend", "3  2 1 50  1 4  2 80 2", has_two_sevens,
                   "1\n2\n7 7\n", 100);
}

UNIT(edges_contract) {
    assert_shrinks("n in 1..99\nrepeat n-1 tree(n)\nu in 1..n, v in 1..n, w in 1..99\nend",
                   "6  6 5 50  5 3 1  3 4 2  4 2 3  2 1 60", has_two_sevens, "3\n1 2 7\n1 3 7\n",
                   100);
}

UNIT(a_permutation_stays_one) {
    assert_shrinks("n in 1..99\np[n] in 1..n distinct", "6  1 2 6 3 5 4", is_unsorted, "2\n2 1\n",
                   40);
}

UNIT(words_get_shorter_and_then_earlier) {
    assert_shrinks("s[1..99] of \"a-z\"", "quickly", has_two_sevens, "hh\n", 60);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_threshold_is_found_from_every_start),
        cmocka_unit_test(values_go_towards_zero_from_the_left),
        cmocka_unit_test(nearby_values_go_down_together),
        cmocka_unit_test(cases_merge),
        cmocka_unit_test(edges_contract),
        cmocka_unit_test(a_permutation_stays_one),
        cmocka_unit_test(words_get_shorter_and_then_earlier),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
