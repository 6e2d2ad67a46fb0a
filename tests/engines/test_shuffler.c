/* The engine of Shuffler, against its naive twin. */
#include "ffwd/shuffler.h"
#include "tests/naive/shuffler.h"
#include "tests/unit.h"

static void check_batch(const int64_t *key, size_t count, const int64_t *index, size_t queries,
                        const int64_t *expected) {
    int64_t *value = zeroed(queries, sizeof *value);
    assert_ok(ffwd_shuffler_values(key, count, index, queries, value, NULL));
    assert_memory_equal(value, expected, queries * sizeof *value);
    memcpy(value, index, queries * sizeof *value);
    assert_ok(ffwd_shuffler_values(key, count, value, queries, value, NULL));
    assert_memory_equal(value, expected, queries * sizeof *value);
    free(value);
}

static void check_against_naive(const int64_t *key, size_t count, size_t rounds) {
    size_t queries = rounds * count;
    size_t length = (size_t)key[count - 1] + 1 + queries;
    int64_t *source = zeroed(length, sizeof *source);
    int64_t *shuffled = zeroed(queries, sizeof *shuffled);
    int64_t *index = zeroed(queries, sizeof *index);
    for (size_t i = 0; i < length; i++) source[i] = (int64_t)i;

    ffwd_shuffler *shuffler;
    int64_t answer;
    assert_ok(ffwd_shuffler_new(key, count, &shuffler, NULL));
    for (size_t round = 0; round < rounds; round++) {
        for (size_t i = 0; i < length; i += 1 + length / 20) {
            assert_ok(ffwd_shuffler_left(shuffler, (int64_t)round, (int64_t)i, &answer, NULL));
            assert_int_equal(answer, source[i]);
        }
        length = shuffler_naive_round(source, length, key, count, shuffled + round * count);
    }
    for (size_t x = 0; x < queries; x++) {
        index[x] = (int64_t)x;
        assert_ok(ffwd_shuffler_value(shuffler, (int64_t)x, &answer, NULL));
        assert_int_equal(answer, shuffled[x]);
        assert_ok(ffwd_shuffler_index(shuffler, shuffled[x], &answer, NULL));
        assert_int_equal(answer, x);
    }
    check_batch(key, count, index, queries, shuffled);
    ffwd_shuffler_free(shuffler);
    free(source);
    free(shuffled);
    free(index);
}

UNIT(every_key_below_12) {
    for (uint32_t members = 1; members < 1 << 12; members += 2) {
        int64_t key[12];
        size_t count = 0;
        for (int i = 0; i < 12; i++)
            if (members >> i & 1) key[count++] = i;
        check_against_naive(key, count, 14);
    }
}

UNIT(random_keys) {
    struct random random = random_seeded(1, "shuffler");
    for (int run = 0; run < 600; run++) {
        int64_t key[1200] = {0};
        int64_t count = random_magnitude(&random, 1, run % 10 ? 70 : 1200);
        random_increasing(&random, key + 1, (size_t)count - 1, 1,
                          random_magnitude(&random, count, 12 * count));
        check_against_naive(key, (size_t)count, pick(&random, 1, 20));
    }
}

/* Sizes on both sides of each new tier of the trees. */
UNIT(batch_and_handle_agree_at_full_size) {
    static const int64_t counts[] = {16,   17,   256,   257,   1024,   1025,
                                     4096, 4097, 16385, 65537, 100000, 262145};
    enum { QUERIES = 20000 };
    struct random random = random_seeded(1, "full");
    for (size_t run = 0; run < FFWD_COUNT(counts); run++) {
        size_t count = (size_t)counts[run];
        int64_t most = run % 2 ? FFWD_SHUFFLER_MAX_INDEX : 1000000000000;
        int64_t *key = zeroed(count, sizeof *key);
        int64_t *index = zeroed(QUERIES, sizeof *index);
        int64_t *value = zeroed(QUERIES, sizeof *value);
        random_increasing(&random, key + 1, count - 1, 1, most);
        key[count - 1] = most;
        ffwd_shuffler *shuffler;
        assert_ok(ffwd_shuffler_new(key, count, &shuffler, NULL));
        for (size_t j = 0; j < QUERIES; j++) {
            int64_t back;
            index[j] = j == 0 ? most : random_magnitude(&random, 0, most);
            assert_ok(ffwd_shuffler_value(shuffler, index[j], &value[j], NULL));
            assert_ok(ffwd_shuffler_index(shuffler, value[j], &back, NULL));
            assert_int_equal(back, index[j]);
        }
        check_batch(key, count, index, QUERIES, value);
        ffwd_shuffler_free(shuffler);
        free(key);
        free(index);
        free(value);
    }
}

/* The first round takes the key itself, which holds only if every orbit has its right place. */
UNIT(the_first_round_of_the_largest_buckets) {
    enum { COUNT = (1 << 22) + 70001 };
    struct random random = random_seeded(1, "buckets");
    int64_t *key = zeroed(COUNT, sizeof *key);
    int64_t *value = zeroed(COUNT, sizeof *value);
    for (int64_t i = 1; i < COUNT; i++) {
        key[i] = key[i - 1] + random_between(&random, 1, 2 * i);
        value[i] = i;
    }
    assert_ok(ffwd_shuffler_values_parallel(key, COUNT, value, COUNT, value, 2, NULL));
    assert_true(memcmp(value, key, COUNT * sizeof *key) == 0);
    free(key);
    free(value);
}

UNIT(answers_up_to_63_bits) {
    ffwd_shuffler *shuffler;
    int64_t answer;
    assert_ok(ffwd_shuffler_new((int64_t[]){0}, 1, &shuffler, NULL));
    assert_ok(ffwd_shuffler_left(shuffler, INT64_MAX - 5, 5, &answer, NULL));
    assert_int_equal(answer, INT64_MAX);
    assert_int_equal(ffwd_shuffler_left(shuffler, INT64_MAX - 5, 6, &answer, NULL), FFWD_OVERFLOW);
    assert_ok(ffwd_shuffler_index(shuffler, INT64_MAX, &answer, NULL));
    assert_int_equal(answer, INT64_MAX);
    ffwd_shuffler_free(shuffler);

    int64_t key[20] = {0};
    for (int i = 1; i < 20; i++) key[i] = FFWD_SHUFFLER_MAX_INDEX - 19 + i;
    assert_ok(ffwd_shuffler_new(key, 20, &shuffler, NULL));
    assert_ok(ffwd_shuffler_index(shuffler, INT64_MAX / 20, &answer, NULL));
    assert_int_equal(answer, INT64_MAX / 20 * 20);
    assert_int_equal(ffwd_shuffler_index(shuffler, INT64_MAX / 20 + 1, &answer, NULL),
                     FFWD_OVERFLOW);
    assert_int_equal(ffwd_shuffler_left(shuffler, INT64_MAX / 2, 0, &answer, NULL), FFWD_OVERFLOW);
    ffwd_shuffler_free(shuffler);
}

UNIT(refusals) {
    const int64_t key[] = {0, 4, 4, FFWD_SHUFFLER_MAX_INDEX + 1};
    const int64_t index[] = {0, -1};
    int64_t value[2];
    assert_refused(ffwd_shuffler_values(key + 1, 1, index, 1, value, &error), 0,
                   "key entry 1 must be 0, not 4");
    assert_refused(ffwd_shuffler_values(key, 3, index, 1, value, &error), 2,
                   "the key must increase, but key entry 2 is 4 and key entry 3 is 4");
    assert_refused(ffwd_shuffler_values((int64_t[]){0, key[3]}, 2, index, 1, value, &error), 1,
                   "key entry 2 must be from 0 to 1000000000000000000, not 1000000000000000001");
    assert_refused(ffwd_shuffler_values(key, 2, index, 2, value, &error), 1,
                   "query 2 must be from 0 to 1000000000000000000, not -1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_below_12),
        cmocka_unit_test(random_keys),
        cmocka_unit_test(batch_and_handle_agree_at_full_size),
        cmocka_unit_test(answers_up_to_63_bits),
        cmocka_unit_test(refusals),
    };
    RUN_ON_EVERY_BACKEND(tests);
    const struct CMUnitTest long_tests[] = {
        cmocka_unit_test(the_first_round_of_the_largest_buckets)};
    return cmocka_run_group_tests(long_tests, NULL, NULL);
}
