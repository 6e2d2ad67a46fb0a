#include "problems/problem.h"
#include "tests/unit.h"

static void check_family(const struct problem *problem, const struct family *family, int64_t size,
                         uint64_t seed) {
    struct draft draft;
    struct text input = {0};
    struct fault fault;
    assert_true(kit_generate(family, size, seed, &draft, &fault));
    assert_true(kit_size(problem->kit, &draft) <= size);
    assert_true(kit_text(problem->kit, &draft, &input, &fault));
    if (!problem_validate(problem, source_text(&input), SCOPE_CONTEST, &fault))
        fail_msg("%s %s %" PRId64 " %" PRIu64 ": %s", problem->name, family->name, size, seed,
                 fault.message);
    draft_close(&draft);
    text_free(&input);
}

UNIT(every_family_is_valid_at_every_size) {
    for (const struct problem *const *problem = problems; *problem; problem++) {
        const struct kit *kit = (*problem)->kit;
        for (const struct family *family = kit->families; family->name; family++) {
            for (int64_t size = kit->least_size; size < 3000; size += 1 + size / 16)
                for (uint64_t seed = 0; seed < (size < 10 ? 40 : 4); seed++)
                    check_family(*problem, family, size, seed);
            check_family(*problem, family, kit->contest_size, DEFAULT_SEED);
        }
    }
}

UNIT(a_cycle_past_63_bits_is_left_alone) {
    struct draft draft = {1000000000000, {{(int64_t[]){1000003, 1000033, 9999991}, 3}}};
    assert_int_equal(problem_named("conductors")->kit->simplify(&draft, 0), MOVE_NOT_POSSIBLE);
    assert_int_equal(draft.extent, 1000000000000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_family_is_valid_at_every_size),
        cmocka_unit_test(a_cycle_past_63_bits_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
