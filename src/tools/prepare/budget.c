/* Chooses the new tests to write: first those that fail a wrong solution, and then the families in
 * turn, each at all its sizes and in every subtask. */
#include "tools/prepare/prepare.h"

#include <stdlib.h>

/* The lower, the sooner it is kept. Any other family's rank is higher than these. */
enum rank { FAILS_A_SOLUTION, DECIDES_A_SUBTASK, AT_THE_LIMITS };

struct candidate {
    size_t test;
    size_t rank;
    int64_t size;
};

static size_t rank_of_family(const struct task *task, const struct family *family) {
    static const char *const foremost[] = {"limits", "random", "lowest"};
    for (size_t i = 0; i < FFWD_COUNT(foremost); i++)
        if (string_is(family->name, foremost[i])) return AT_THE_LIMITS + i;
    size_t number = 0;
    while (task->family[number] != family) number++;
    return AT_THE_LIMITS + FFWD_COUNT(foremost) + number;
}

/* Of the first test that the program fails, within a subtask unless that is NULL. */
static void promote_failure(const struct preparation *preparation, struct candidate *candidates,
                            size_t program, const struct subtask *subtask) {
    const struct suite *suite = &preparation->suite;
    for (size_t test = 0; test < suite->count; test++) {
        if (subtask && !suite->test[test].in_subtask[subtask->number]) continue;
        if (!is_failure(grading_result(&preparation->grading, program, test)->verdict)) continue;
        if (test < preparation->first_new) return;
        size_t *rank = &candidates[test - preparation->first_new].rank;
        *rank = FFWD_MIN(*rank, subtask ? DECIDES_A_SUBTASK : FAILS_A_SOLUTION);
        return;
    }
}

static void rank_tests(const struct preparation *preparation, struct candidate *candidates) {
    const struct suite *suite = &preparation->suite;
    size_t others = 0;
    for (size_t i = 0; i < preparation->made; i++) {
        const struct test *test = &suite->test[preparation->first_new + i];
        const struct family *family = test->recipe.family;
        size_t rank = family ? rank_of_family(suite->task, family) : AT_THE_LIMITS + others++;
        candidates[i] = (struct candidate){preparation->first_new + i, rank, test->size};
    }
    for (size_t program = 0; program < preparation->grading.programs; program++) {
        promote_failure(preparation, candidates, program, NULL);
        for (const struct subtask *subtask = suite->task->layout.subtasks; subtask;
             subtask = subtask->next)
            promote_failure(preparation, candidates, program, subtask);
    }
}

static int compare_candidates(const void *left, const void *right) {
    const struct candidate *one = left;
    const struct candidate *other = right;
    if (one->rank != other->rank) return one->rank < other->rank ? -1 : 1;
    if (one->size != other->size) return one->size > other->size ? -1 : 1;
    return one->test < other->test ? -1 : 1;
}

/* A count that the user chose is the only budget. */
static void choose(const struct preparation *preparation, const struct candidate *candidates,
                   bool *is_kept) {
    bool is_usual = preparation->most_tests == 0 && preparation->keeps_seed;
    size_t room = is_usual ? USUAL_TESTS : preparation->most_tests;
    size_t bytes = 0;
    if (room == 0) room = SIZE_MAX;
    for (size_t i = 0; i < preparation->made && room > 0; i++) {
        const struct test *test = &preparation->suite.test[candidates[i].test];
        size_t own = test->input.length + test->answer.length;
        bool is_too_large = is_usual && bytes + own > (size_t)USUAL_MEGABYTES << 20;
        if (is_too_large && candidates[i].rank > AT_THE_LIMITS) continue;
        is_kept[candidates[i].test] = true;
        bytes += own;
        room--;
    }
}

bool keep_within_budget(struct preparation *preparation) {
    struct suite *suite = &preparation->suite;
    preparation->made = suite->count - preparation->first_new;
    struct candidate *candidates = FFWD_TAKE(&suite->arena, struct candidate, preparation->made);
    bool *is_kept = FFWD_TAKE(&suite->arena, bool, suite->count);
    if (suite->arena.failed) return FAULT_NO_MEMORY(preparation->jury->fault);
    rank_tests(preparation, candidates);
    qsort(candidates, preparation->made, sizeof *candidates, compare_candidates);
    choose(preparation, candidates, is_kept);
    for (size_t test = suite->count; test-- > preparation->first_new;)
        if (!is_kept[test]) grading_remove_test(&preparation->grading, test);
    for (size_t test = preparation->first_new; test < suite->count; test++)
        suite->test[test].name =
            string_format(&suite->arena, "tests/%03zu-%s", test - preparation->first_new + 1,
                          suite->test[test].name);
    return grading_run(&preparation->grading);
}
