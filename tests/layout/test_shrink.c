/* Failures whose smallest case is known, and for each of the shrinker's moves one that needs it. */
#include "layout/read.h"
#include "layout/shrink/moves.h"
#include "layout/write.h"
#include "tests/unit.h"

typedef bool predicate(const struct column *last_field);

struct example {
    const char *layout;
    const char *start;
    predicate *fails;
    const char *smallest;
    int most_runs;
    simplifier *simplify;
};

/* Whether it gets to the smallest case within the runs allowed. */
static bool shrinks(struct example example, move *left_out) {
    struct layout layout;
    struct input input;
    struct fault fault;
    struct buffer text = {0};
    assert_true(layout_parse(&layout, example.layout, strlen(example.layout), &fault));
    assert_true(input_open(&input, &layout));
    assert_true(input_read(&input, source_memory(example.start, strlen(example.start)),
                           READ_ANY_BLANKS, (struct bounds){0}, &fault));
    assert_true(example.fails(input_field(&input, layout.fields - 1)));
    struct shrinker *shrinker = shrinker_new(&input, (struct bounds){0}, example.simplify, &fault);
    shrinker_leave_out(shrinker, left_out);
    int runs = 0;
    for (const struct input *next; shrinker_next(shrinker, &next) == SHRINK_TRY; runs++)
        shrinker_report(shrinker, example.fails(input_field(next, layout.fields - 1)));
    assert_true(input_text(shrinker_best(shrinker), &text, &fault));
    bool is_there = strcmp(text.bytes, example.smallest) == 0 && runs <= example.most_runs;
    if (is_there == (left_out != NULL)) print_message("%d runs gave:\n%.300s", runs, text.bytes);
    buffer_free(&text);
    shrinker_free(shrinker);
    input_close(&input);
    layout_close(&layout);
    return is_there;
}

static void assert_shrinks(const char *layout, const char *start, predicate *fails,
                           const char *smallest, int most_runs) {
    assert_true(shrinks((struct example){layout, start, fails, smallest, most_runs, NULL}, NULL));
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

UNIT(a_permutation_stays_one) {
    assert_shrinks("n in 1..99\np[n] in 1..n distinct", "6  1 2 6 3 5 4", is_unsorted, "2\n2 1\n",
                   40);
}

UNIT(words_get_shorter_and_then_earlier) {
    assert_shrinks("s[1..99] of \"a-z\"", "quickly", has_two_sevens, "hh\n", 60);
}

static bool ends_alike(const struct column *a) {
    return a->count >= 2 && a->value[0] == 7 && a->value[a->count - 1] == 7;
}

static bool is_long(const struct column *a) {
    return a->count >= 40;
}

static bool ends_with_seven(const struct column *a) {
    return a->value[a->count - 1] == 7;
}

/* No few rows can go from the long one. */
static bool is_whole_or_half(const struct column *a) {
    return ends_with_seven(a) && (a->count == 201 || a->count <= 101);
}

static bool has_both(const struct column *a) {
    return a->count == 2 && a->value[0] * a->value[1] == 847;
}

static bool sums_to_1000(const struct column *a) {
    return a->count == 2 && a->value[0] + a->value[1] == 1000;
}

static bool is_twice_a_power_of_three(const struct column *a) {
    int64_t value = a->value[0];
    while (value > 0 && value % 3 == 0) value /= 3;
    return value == 2 && a->value[0] > 100;
}

static bool overflows_a_short(const struct column *a) {
    return a->value[0] > INT16_MAX;
}

static bool always(const struct column *a) {
    return a->count > 0;
}

static enum own_move divide_by_three(struct input *input, size_t number) {
    if (number > 0) return MOVES_EXHAUSTED;
    input_field(input, 0)->value[0] /= 3;
    return MOVE_MADE;
}

#define TEN(text) text text text text text text text text text text
#define GRAPH                                                                                      \
    "n in 1..99, m in 0..99\nrepeat m graph(n) simple connected\nu in 1..n, v in 1..n, w in "      \
    "1..99\nend"

/* In the order of the moves. Without its move, an example ends larger or takes too many runs. */
static const struct example needing[MOVES] = {
    {"n in 1..999\na[n] in 0..9", "201 " TEN(TEN("1 2 ")) "7", is_whole_or_half, "1\n7\n", 30,
     NULL},
    {"a[40] in 0..9", TEN("1 2 3 4 "), is_long, TEN("0 0 0 ") "0 0 0 0 0 0 0 0 0 0\n", 1, NULL},
    {GRAPH, "6 5  6 5 50  5 3 1  3 4 2  4 2 3  2 1 60", has_two_sevens, "3 2\n1 2 7\n1 3 7\n", 100,
     NULL},
    {ARRAY, "5  7 1 2 3 7", ends_alike, "2\n7 7\n", 100, NULL},
    {"t in 1..9\nrepeat t\n" ARRAY "\nend", "3  2 1 50  1 4  2 80 2", has_two_sevens, "1\n2\n7 7\n",
     100, NULL},
    {"x in 1..1e9", "1062882", is_twice_a_power_of_three, "162\n", 100, divide_by_three},
    {"a[101] in 0..9", TEN(TEN("1 ")) "7", ends_with_seven, TEN(TEN("0 ")) "7\n", 35, NULL},
    {"n in 1..99, m in 2..2\nrepeat m graph(n) simple\nu in 1..n, v in 1..n\nend",
     "90 2  88 17  17 54", always, "3 2\n1 2\n1 3\n", 5, NULL},
    {ARRAY, "4  5 123456789 123456792 9", has_large_neighbours, "2\n10 13\n", 100, NULL},
    {"x in 0..1e9", "987654321", overflows_a_short, "32768\n", 100, NULL},
    {"a[2] in 1..99", "77 11", has_both, "11 77\n", 100, NULL},
    {"a[2] in 1..999", "400 600", sums_to_1000, "1 999\n", 100, NULL},
};

UNIT(every_move_is_needed) {
    for (int number = 0; number < MOVES; number++) {
        if (!shrinks(needing[number], NULL)) fail_msg("example %d does not shrink", number);
        if (shrinks(needing[number], shrinking_moves[number]))
            fail_msg("example %d does without its move", number);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_threshold_is_found_from_every_start),
        cmocka_unit_test(values_go_towards_zero_from_the_left),
        cmocka_unit_test(a_permutation_stays_one),
        cmocka_unit_test(words_get_shorter_and_then_earlier),
        cmocka_unit_test(every_move_is_needed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
