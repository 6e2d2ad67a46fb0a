/* Every family makes valid inputs. */
#include "layout/read.h"
#include "task/inputs.h"
#include "tests/unit.h"

static void check_recipe(const struct task *task, struct recipe recipe) {
    struct buffer text = {0};
    struct input input = {0};
    struct bounds bounds;
    struct fault fault;
    if (!task_generate_text(task, recipe, &text, &fault) ||
        !layout_validate(&task->layout, source_buffer(&text),
                         (struct bounds){.subtask = recipe.subtask}, &fault) ||
        !task_read(task, &text, &input, &bounds, &fault))
        fail_msg("%s %s %" PRId64 " %" PRIu64 ": %s", task->name, recipe.family->name, recipe.size,
                 recipe.seed, fault.message);
    assert_true(task_size_of(task, &input) <= recipe.size);
    input_close(&input);
    buffer_free(&text);
}

static void check_families(const struct task *task, const struct subtask *subtask) {
    int64_t full = task_full_size(task, subtask);
    for (size_t i = 0; i < task->families; i++) {
        for (int64_t size = task_sizes(task).least; size < FFWD_MIN(full, 3000);
             size += 1 + size / 8)
            for (uint64_t seed = 0; seed < (size < 10 ? 40 : 4); seed++)
                check_recipe(task, (struct recipe){task->family[i], subtask, size, seed});
        check_recipe(task, (struct recipe){task->family[i], subtask, full, DEFAULT_SEED});
    }
}

UNIT(every_family_is_valid_at_every_size) {
    for (const struct problem *const *problem = problems; *problem; problem++) {
        struct task task;
        struct fault fault;
        assert_true(task_open_problem(&task, *problem, &fault));
        check_families(&task, NULL);
        check_families(&task, task.layout.subtasks);
        task_close(&task);
    }
}

UNIT(a_cycle_past_63_bits_is_left_alone) {
    char bytes[] = "1000000000000 3 1000003 1000033 9999991";
    struct task task;
    struct input input = {0};
    struct bounds bounds;
    struct fault fault;
    assert_true(task_open_problem(&task, problem_named("conductors"), &fault));
    assert_true(
        task_read(&task, &(struct buffer){bytes, strlen(bytes), 0}, &input, &bounds, &fault));
    assert_int_equal(task.functions->simplify(&input, 0), MOVE_NOT_POSSIBLE);
    assert_int_equal(input_field(&input, 0)->value[0], 1000000000000);
    input_close(&input);
    task_close(&task);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_family_is_valid_at_every_size),
        cmocka_unit_test(a_cycle_past_63_bits_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
