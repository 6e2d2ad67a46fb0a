#include "tools/suite.h"

#include "os/files.h"
#include "problems/assets.h"
#include "tools/files.h"

#include <stdlib.h>

enum { FIRST_SIZE = 12, SEEDS_TRIED = 64 };

bool output_read(struct buffer *output, struct source source, struct fault *fault) {
    if (!buffer_read(output, source, LARGEST_FILE)) return FAULT_CANNOT(fault, "read");
    const char *bytes = output->bytes;
    if (string_starts(bytes, "\xff\xfe") || string_starts(bytes, "\xfe\xff") ||
        (output->length >= 2 && !bytes[0] != !bytes[1]))
        return FAULT(fault, BLAME_INPUT,
                     "it is saved as UTF-16, as PowerShell's > does; save it as UTF-8");
    drop_byte_order_mark(output);
    return true;
}

/* The new test is the last, and has no bytes yet. NULL on a fault. */
static struct test *add_test(struct suite *suite, struct fault *fault) {
    struct test *grown = realloc(suite->test, (suite->count + 1) * sizeof *grown);
    if (!grown) {
        (void)FAULT_NO_MEMORY(fault);
        return NULL;
    }
    suite->test = grown;
    grown[suite->count] = (struct test){0};
    return &grown[suite->count++];
}

static bool complete_test(struct suite *suite, const struct task *task, struct test *test,
                          struct fault *fault) {
    size_t count = 0;
    for (const struct subtask *subtask = task->layout.subtasks; subtask; subtask = subtask->next)
        count++;
    bool *meets = test->in_subtask = FFWD_TAKE(&suite->arena, bool, count);
    if (!meets) return FAULT_NO_MEMORY(fault);
    for (const struct subtask *subtask = task->layout.subtasks; subtask; subtask = subtask->next)
        if (!task_meets(task, subtask, &test->input, meets++, fault)) return false;
    if (test->has_answer || !task->problem) return true;
    return test->has_answer = solver_answer_text(task->problem->solver, source_buffer(&test->input),
                                                 &test->answer, fault);
}

static bool is_repeat(const struct suite *suite, const struct test *test) {
    for (const struct test *other = suite->test; other < test; other++)
        if (other->input.length == test->input.length &&
            memcmp(other->input.bytes, test->input.bytes, test->input.length) == 0)
            return true;
    return false;
}

/* Takes the first seed that gives an input which the suite does not have yet. */
static bool add_generated(struct suite *suite, const struct task *task, struct recipe recipe,
                          size_t samples, struct fault *fault) {
    struct test *test = add_test(suite, fault);
    for (int tried = 0; test && tried < SEEDS_TRIED; tried++, recipe.seed++) {
        if (!task_generate_text(task, recipe, &test->input, fault)) return false;
        if (is_repeat(suite, test)) continue;
        test->recipe = recipe;
        test->name = string_format(&suite->arena, "secret/%02zu-%s", suite->count - samples,
                                   recipe.family->name);
        return complete_test(suite, task, test, fault);
    }
    if (test) buffer_free(&suite->test[--suite->count].input);
    return test;
}

bool suite_generate(struct suite *suite, const struct task *task, uint64_t seed,
                    struct fault *fault) {
    for (const struct asset *sample = NULL; (sample = asset_next(task->name, "samples", sample));) {
        struct test *test = add_test(suite, fault);
        if (!test || (!buffer_append(&test->input, sample->bytes, sample->length) &&
                      !FAULT_NO_MEMORY(fault)))
            return false;
        test->name = string_format(&suite->arena, "sample/%02zu", suite->count);
        if (!complete_test(suite, task, test, fault)) return false;
    }
    size_t samples = suite->count;
    const struct subtask *small = task->layout.subtasks;
    int64_t full = task_full_size(task, NULL);
    struct recipe recipes[] = {{NULL, NULL, FIRST_SIZE, seed},
                               {NULL, small, task_full_size(task, small), seed},
                               {NULL, NULL, full / 100, seed},
                               {NULL, NULL, full, seed}};
    for (size_t i = 0; i < FFWD_COUNT(recipes); i++) {
        if (i > 0 && recipes[i].size == recipes[i - 1].size) continue;
        for (size_t family = 0; family < task->families; family++) {
            recipes[i].family = task->family[family];
            if (!add_generated(suite, task, recipes[i], samples, fault)) return false;
        }
    }
    return true;
}

static bool load_answer(struct suite *suite, struct test *test, const char *stem,
                        struct fault *fault) {
    static const char *const endings[] = {"ans", "out"};
    for (size_t i = 0; i < FFWD_COUNT(endings); i++) {
        const char *path = string_format(&suite->arena, "%s%s", stem, endings[i]);
        if (os_kind_of(path, true) == OS_MISSING) continue;
        suite->blamed = path;
        int file = os_open(path);
        if (file < 0) return FAULT_CANNOT(fault, "open");
        test->has_answer = output_read(&test->answer, os_source(file), fault);
        (void)os_close(file);
        return test->has_answer;
    }
    return true;
}

bool suite_load(struct suite *suite, const struct task *task, const char *folder,
                struct fault *fault) {
    struct strings paths = {0};
    suite->blamed = folder;
    if (!list_files(folder, &suite->arena, &paths, fault)) return false;
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.item[i];
        const char *name = path + strlen(folder) + (*os_base_name(folder) != '\0');
        if (!string_ends(path, ".in") || strstr(name, "invalid_input/")) continue;
        suite->blamed = path;
        struct test *test = add_test(suite, fault);
        if (!test || !file_read(path, &test->input, LARGEST_FILE, fault) ||
            !task_tidy(task, &test->input, fault) ||
            !load_answer(suite, test,
                         string_format(&suite->arena, "%.*s", (int)strlen(path) - 2, path),
                         fault) ||
            !complete_test(suite, task, test, fault))
            return false;
        test->name = string_format(&suite->arena, "%.*s", (int)strlen(name) - 3, name);
    }
    suite->blamed = folder;
    return suite->count > 0 ||
           FAULT(fault, BLAME_SYSTEM,
                 "it has no test: a test is NAME.in, with NAME.ans or NAME.out");
}

void suite_close(struct suite *suite) {
    for (size_t i = 0; i < suite->count; i++) {
        buffer_free(&suite->test[i].input);
        buffer_free(&suite->test[i].answer);
    }
    free(suite->test);
    ffwd_arena_close(&suite->arena);
}
