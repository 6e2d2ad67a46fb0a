/* The tests that come from a problem's families. */
#include "task/suite.h"

enum { READABLE_SIZE = 12, SEEDS_TRIED = 64, LARGE_SEEDS_TRIED = 4, LARGE_BYTES = 100000 };

bool suite_add_recipe(struct suite *suite, struct recipe recipe, struct fault *fault) {
    struct buffer input = {0};
    bool well = true;
    for (int tried = 0; tried < SEEDS_TRIED; tried++, recipe.seed++) {
        if (tried >= LARGE_SEEDS_TRIED && input.length > LARGE_BYTES) break;
        if (!task_generate_text(suite->task, recipe, &input, fault)) {
            well = fault->blame == BLAME_LAYOUT;
            break;
        }
        if (suite_has_input(suite, &input)) continue;
        struct test *test = suite_add(suite, &input, fault);
        if (test) test->recipe = recipe;
        well = test;
        break;
    }
    buffer_free(&input);
    return well;
}

static bool add_every_family(struct suite *suite, struct recipe recipe, struct fault *fault) {
    for (size_t i = 0; i < suite->task->families; i++) {
        recipe.family = suite->task->family[i];
        if (!suite_add_recipe(suite, recipe, fault)) return false;
    }
    return true;
}

bool suite_add_families(struct suite *suite, uint64_t seed, struct fault *fault) {
    const struct task *task = suite->task;
    int64_t full = task_full_size(task, NULL);
    struct recipe recipe = {.size = FFWD_MIN(READABLE_SIZE, full), .seed = seed};
    if (!add_every_family(suite, recipe, fault)) return false;
    for (const struct subtask *subtask = task->layout.subtasks; subtask; subtask = subtask->next) {
        recipe = (struct recipe){NULL, subtask, task_full_size(task, subtask), seed};
        if (!add_every_family(suite, recipe, fault)) return false;
    }
    if (points_outside_subtasks(&task->layout) == 0) return true;
    int64_t middle = task->layout.subtask_count > 1 ? 0 : full / 100;
    if (middle > READABLE_SIZE && middle != recipe.size &&
        !add_every_family(suite, (struct recipe){.size = middle, .seed = seed}, fault))
        return false;
    if (full <= READABLE_SIZE && !task->layout.subtasks) return true;
    return add_every_family(suite, (struct recipe){.size = full, .seed = seed}, fault);
}

/* Tests that exist only in memory have the names that they get in a package. */
static void name_as_packaged(struct suite *suite) {
    size_t secrets = 0;
    for (struct test *test = suite->test; test < suite->test + suite->count; test++) {
        if (test->sample)
            test->name = string_format(&suite->arena, "sample/%02d", test->sample);
        else
            test->name = string_format(&suite->arena, "secret/%02zu-%s", ++secrets,
                                       test->recipe.family->name);
    }
}

bool suite_add_all(struct suite *suite, uint64_t seed, struct fault *fault) {
    if (!suite_add_samples(suite, fault)) return false;
    if (!suite->task->functions->families) return suite_add_tests(suite, NULL, fault);
    if (!suite_add_families(suite, seed, fault)) return false;
    name_as_packaged(suite);
    return !suite->arena.failed || FAULT_NO_MEMORY(fault);
}
