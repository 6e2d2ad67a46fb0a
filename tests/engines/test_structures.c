/* Each structure against a plain array. */
#include "engines/structures/bit_tree.h"
#include "engines/structures/count_tree.h"
#include "engines/structures/wavelet.h"
#include "tests/unit.h"

UNIT(the_bit_tree_finds_the_next_member) {
    struct random random = random_seeded(1, "bits");
    for (int run = 0; run < 200; run++) {
        struct ffwd_arena arena = {0};
        struct ffwd_bit_tree tree;
        uint32_t member[60] = {(uint32_t)random_magnitude(&random, 1, 20000000)};
        ffwd_bit_tree_init(&tree, member[0], &arena);
        assert_false(arena.failed);
        for (size_t count = 1; count < FFWD_COUNT(member); count++) {
            ffwd_bit_tree_insert(&tree, member[count - 1]);
            member[count] = member[0] - (uint32_t)random_magnitude(&random, 0, member[0]);
            uint32_t near = member[pick(&random, 0, (int64_t)count)] + pick(&random, 0, 1);
            uint32_t from = FFWD_MIN(near, member[0]);
            uint32_t next = member[0];
            for (size_t i = 0; i < count; i++)
                if (member[i] >= from) next = FFWD_MIN(next, member[i]);
            assert_int_equal(ffwd_bit_tree_next(&tree, from), next);
            assert_int_equal(ffwd_bit_tree_next_nearby(&tree, from), next);
        }
        ffwd_arena_close(&arena);
    }
}

UNIT(the_counting_tree_takes_by_rank) {
    enum { TAKEN = 200 };
    static const uint32_t sizes[] = {1, 64, 65, 1024, 1025, 16384, 16385, FFWD_MOST_SLOTS};
    struct random random = random_seeded(1, "counts");
    for (size_t run = 0; run < FFWD_COUNT(sizes); run++) {
        struct ffwd_count_tree tree;
        uint32_t *member = zeroed(sizes[run], sizeof *member);
        size_t members = 0;
        ffwd_count_tree_fill(&tree, sizes[run]);
        for (uint32_t slot = 0; slot < sizes[run]; slot++) member[members++] = slot;
        int32_t rank[TAKEN];
        uint32_t expected[TAKEN];
        uint32_t taken[TAKEN];
        size_t count = 0;
        for (; count < TAKEN && members > 0; count++) {
            uint32_t at = pick(&random, 0, (int64_t)--members);
            rank[count] = (int32_t)at;
            expected[count] = member[at];
            memmove(member + at, member + at + 1, (members - at) * sizeof *member);
        }
        ffwd_count_tree_take(&tree, rank, taken, count);
        assert_memory_equal(taken, expected, count * sizeof *taken);
        free(member);
    }
}

UNIT(the_wavelet_tree_ranks_and_selects) {
    enum { COUNT = 100 };
    uint32_t value[COUNT];
    uint32_t spare[COUNT];
    for (uint32_t i = 0; i < COUNT; i++) value[i] = i * 37 % COUNT;
    struct ffwd_arena arena = {0};
    struct ffwd_wavelet wavelet;
    assert_true(ffwd_wavelet_init(&wavelet, value, spare, COUNT, &arena));
    for (uint32_t prefix = 1; prefix <= COUNT; prefix++) {
        uint32_t last = (prefix - 1) * 37 % COUNT;
        struct ffwd_descent descent = {.count = prefix};
        for (uint32_t i = 0; i < prefix; i++) descent.rank += i * 37 % COUNT < last;
        assert_int_equal(ffwd_for_wavelet()->rank(&wavelet, prefix, last), descent.rank);
        ffwd_for_wavelet()->select(&wavelet, &descent, 1);
        assert_int_equal(descent.value, last);
    }
    ffwd_arena_close(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bit_tree_finds_the_next_member),
        cmocka_unit_test(the_counting_tree_takes_by_rank),
        cmocka_unit_test(the_wavelet_tree_ranks_and_selects),
    };
    RUN_ON_EVERY_BACKEND(tests);
}
