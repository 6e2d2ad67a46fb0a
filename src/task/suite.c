/* The one loader of tests. */
#include "task/suite.h"

#include "task/pairing.h"

#include <stdlib.h>

bool suite_has_input(const struct suite *suite, const struct buffer *input) {
    return set_find(&suite->inputs, fingerprint_of(input)) != SET_ABSENT;
}

bool suite_lacks_answers(const struct suite *suite) {
    for (size_t i = 0; i < suite->count; i++)
        if (!suite->test[i].has_answer) return true;
    return false;
}

/* The array doubles whenever the count is a power of two. */
static bool make_room(struct suite *suite) {
    if ((suite->count & (suite->count - 1)) != 0) return true;
    struct test *grown = realloc(suite->test, (2 * suite->count + 1) * sizeof *grown);
    if (grown) suite->test = grown;
    return grown;
}

static bool measure(const struct task *task, const struct buffer *text, int64_t *size,
                    struct fault *fault) {
    if (!task_has_layout(task)) {
        *size = (int64_t)count_tokens(text);
        return true;
    }
    struct input input;
    struct bounds bounds;
    bool read = task_read(task, text, &input, &bounds, fault);
    if (read) *size = task_size_of(task, &input);
    input_close(&input);
    return read;
}

struct test *suite_add(struct suite *suite, struct buffer *input, struct fault *fault) {
    const struct layout *layout = &suite->task->layout;
    bool *in_subtask = FFWD_TAKE(&suite->arena, bool, layout->subtask_count);
    if (!in_subtask || !make_room(suite) ||
        set_add(&suite->inputs, fingerprint_of(input), 0) == SET_NO_MEMORY) {
        (void)FAULT_NO_MEMORY(fault);
        return NULL;
    }
    for (const struct subtask *subtask = layout->subtasks; subtask; subtask = subtask->next)
        if (task_has_layout(suite->task) &&
            !task_meets(suite->task, subtask, input, &in_subtask[subtask->number], fault))
            return NULL;
    int64_t size;
    if (!measure(suite->task, input, &size, fault)) return NULL;
    struct test *test = &suite->test[suite->count++];
    *test = (struct test){.name = "", .size = size, .in_subtask = in_subtask};
    buffer_swap(&test->input, input);
    return test;
}

void suite_remove(struct suite *suite, size_t number) {
    struct test *test = &suite->test[number];
    buffer_free(&test->input);
    buffer_free(&test->answer);
    memmove(test, test + 1, (--suite->count - number) * sizeof *test);
}

bool suite_add_file(struct suite *suite, struct stored_file input, const char *answer_file,
                    struct fault *fault) {
    struct buffer text = {0};
    bool valid = input.store->read(input.path, &text, LARGEST_FILE, fault) &&
                 task_tidy(suite->task, &text, fault);
    struct test *test = valid ? suite_add(suite, &text, fault) : NULL;
    buffer_free(&text);
    if (!test) return fault_in(fault, input.path);
    test->name = test->file = input.path;
    test->answer_file = answer_file;
    if (!answer_file) return true;
    test->has_answer = input.store->read(answer_file, &test->answer, LARGEST_FILE, fault) &&
                       require_utf8(&test->answer, fault) &&
                       end_lines_as_judges_do(&test->answer, fault);
    return test->has_answer || fault_in(fault, answer_file);
}

static const char *without_ending(struct ffwd_arena *arena, const char *name) {
    if (!string_ends(string_lower(arena, name), ".in")) return name;
    return string_format(arena, "%.*s", (int)(strlen(name) - strlen(".in")), name);
}

/* Each test is named `prefix` and its path from the folder. */
static bool add_folder(struct suite *suite, struct stored_file folder, const char *prefix,
                       const struct strings *left_out, struct fault *fault) {
    struct ffwd_arena *arena = &suite->arena;
    struct strings paths = {0};
    struct strings names = {0};
    if (!store_find_files(folder, arena, &paths, fault)) return false;
    size_t skipped = strlen(path_join(arena, folder.path, "x")) - 1;
    for (size_t i = 0; i < paths.count; i++) {
        const char *name = paths.item[i] + skipped;
        if (left_out && strings_have(left_out, name)) continue;
        if (!strstr(name, "invalid_input/")) strings_add(arena, &names, name);
    }
    struct pairing pairing = pair_tests(&names, arena);
    if (arena->failed) return FAULT_NO_MEMORY(fault);
    for (size_t i = 0; i < pairing.inputs.count; i++) {
        const char *name = pairing.inputs.item[i];
        const char *answer = pairing.answers.item[i];
        struct stored_file input = {folder.store, path_join(arena, folder.path, name)};
        if (!suite_add_file(suite, input, *answer ? path_join(arena, folder.path, answer) : NULL,
                            fault))
            return false;
        suite->test[suite->count - 1].name = path_join(arena, prefix, without_ending(arena, name));
    }
    for (size_t i = 0; i < pairing.strays.count; i++)
        strings_add(arena, &suite->strays, path_join(arena, folder.path, pairing.strays.item[i]));
    return !arena->failed || FAULT_NO_MEMORY(fault);
}

bool suite_add_folder(struct suite *suite, struct stored_file folder, struct fault *fault) {
    return add_folder(suite, folder, "", NULL, fault);
}

static bool add_listed(struct suite *suite, bool samples, struct fault *fault) {
    const struct task *task = suite->task;
    for (size_t i = 0; i < task->listed_tests; i++) {
        const struct listed_test *listed = &task->listed_test[i];
        if (listed->is_sample != samples) continue;
        if (!suite_add_file(suite, listed->input, listed->answer, fault)) return false;
        struct test *test = &suite->test[suite->count - 1];
        test->name = listed->name;
        test->flags = listed->flags;
        if (!task_has_layout(task)) test->in_subtask = listed->in_group;
    }
    return true;
}

/* A test of the problem's own that is not valid is a fault of the problem, and not of a call. */
static bool add_own(struct suite *suite, const char *name, const struct strings *left_out,
                    struct fault *fault) {
    const struct task *task = suite->task;
    struct stored_file folder = task_file(task, name, &suite->arena);
    if (task->listed_test) return add_listed(suite, string_is(name, "samples/"), fault);
    if (!folder.path) return true;
    struct task whole = *task;
    whole.subtask = NULL;
    suite->task = &whole;
    bool added = add_folder(suite, folder, name, left_out, fault);
    suite->task = task;
    if (!added && fault->blame == BLAME_INPUT) fault->blame = BLAME_PROBLEM;
    return added;
}

bool suite_add_samples(struct suite *suite, struct fault *fault) {
    size_t first = suite->count;
    if (!add_own(suite, "samples/", NULL, fault)) return false;
    for (size_t i = first; i < suite->count; i++) suite->test[i].sample = (int)(i - first) + 1;
    return true;
}

bool suite_add_tests(struct suite *suite, const struct strings *left_out, struct fault *fault) {
    return add_own(suite, "tests/", left_out, fault);
}

void suite_close(struct suite *suite) {
    for (size_t i = 0; i < suite->count; i++) {
        buffer_free(&suite->test[i].input);
        buffer_free(&suite->test[i].answer);
    }
    free(suite->test);
    set_clear(&suite->inputs);
    ffwd_arena_close(&suite->arena);
    *suite = (struct suite){0};
}

bool test_solve(struct test *test, const struct solver *solver, struct fault *fault) {
    test->has_answer =
        solver_answer_text(solver, source_buffer(&test->input), &test->answer, fault);
    return test->has_answer || fault_in(fault, test->file ? test->file : "");
}

void blame_test(const struct test *test, struct fault *fault) {
    const char *name = test->answer_file ? test->answer_file : test->name;
    size_t length = strlen(fault->message);
    if (*name)
        (void)snprintf(fault->message + length, sizeof fault->message - length, " (test %s)", name);
}
