/* Looks over the finished tests for what a setter should know. */
#include "tools/prepare/prepare.h"

void warn_setter(struct preparation *preparation, const char *warning) {
    strings_add(&preparation->suite.arena, &preparation->warnings, warning);
}

/* `reach` has an entry for each subtask, and a last one for the whole problem. */
static bool measure_test(const struct task *task, const struct test *test, struct reach *reach,
                         struct fault *fault) {
    size_t subtasks = task->layout.subtask_count;
    struct input input;
    struct bounds bounds;
    bool read = task_read(task, &test->input, &input, &bounds, fault);
    for (size_t i = 0; read && i <= subtasks; i++)
        if (i == subtasks || test->in_subtask[i])
            read = reach_add(&reach[i], &input) || FAULT_NO_MEMORY(fault);
    input_close(&input);
    return read;
}

static void warn_of_gaps(struct preparation *preparation, const struct reach *reach,
                         const struct subtask *subtask) {
    struct ffwd_arena *arena = &preparation->suite.arena;
    const char *where = subtask ? string_format(arena, " of the subtask %s", subtask->name) : "";
    struct strings gaps = {0};
    reach_gaps(reach, &preparation->suite.task->layout, subtask, !subtask, arena, &gaps);
    if (!reach->seen) warn_setter(preparation, string_format(arena, "there is no test%s", where));
    for (size_t i = 0; i < gaps.count; i++)
        warn_setter(preparation, string_format(arena, "no test%s reaches %s", where, gaps.item[i]));
}

static bool review_limits(struct preparation *preparation) {
    struct suite *suite = &preparation->suite;
    const struct layout *layout = &suite->task->layout;
    struct reach *reach = FFWD_TAKE(&suite->arena, struct reach, layout->subtask_count + 1);
    if (!reach) return FAULT_NO_MEMORY(preparation->jury->fault);
    bool measured = true;
    for (size_t i = 0; measured && i < suite->count; i++)
        measured = measure_test(suite->task, &suite->test[i], reach, preparation->jury->fault);
    for (const struct subtask *subtask = layout->subtasks; subtask; subtask = subtask->next)
        warn_of_gaps(preparation, &reach[subtask->number], subtask);
    warn_of_gaps(preparation, &reach[layout->subtask_count], NULL);
    for (size_t i = 0; i <= layout->subtask_count; i++) reach_close(&reach[i]);
    return measured;
}

/* A judge's machine may well be half as fast. */
static void review_time(struct preparation *preparation, const char *path, double seconds,
                        double limit) {
    if (seconds <= limit / 2) return;
    warn_setter(preparation,
                string_format(&preparation->suite.arena,
                              "%s takes %.2f s, which is near the time limit of %g s or past it",
                              path, seconds, limit));
}

static void review_times(struct preparation *preparation) {
    const struct grading *grading = &preparation->grading;
    const struct program *reference = &preparation->jury->runner.helper[ROLE_REFERENCE];
    double slowest = 0;
    for (size_t i = 0; i < preparation->suite.count; i++)
        slowest = FFWD_MAX(slowest, preparation->suite.test[i].reference_seconds);
    if (preparation->suite.task->part[PART_REFERENCE].path && reference->path)
        review_time(preparation, reference->path, slowest,
                    reference->limits.seconds / (double)REFERENCE_TIME_FACTOR);
    for (size_t i = 0; i < grading->programs; i++) {
        struct standing standing = grading_standing(grading, i);
        if (standing.verdict == ACCEPTED && grading->submission[i].declared->verdict == ACCEPTED)
            review_time(preparation, grading->program[i].path, standing.seconds,
                        grading->program[i].limits.seconds);
    }
}

bool review_tests(struct preparation *preparation) {
    if (task_has_layout(preparation->suite.task) && !review_limits(preparation)) return false;
    review_times(preparation);
    return !preparation->suite.arena.failed || FAULT_NO_MEMORY(preparation->jury->fault);
}
