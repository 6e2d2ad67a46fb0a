/* Finds samples where oj, cf-tool and cph leave them. */
#include "os/files.h"
#include "text/files.h"
#include "text/json.h"
#include "text/reading_list.h"
#include "tools/test/test.h"

#include <ctype.h>

static bool add_ojs(struct suite *suite, struct fault *fault) {
    struct stored_file folder = task_file(suite->task, "test/", &suite->arena);
    size_t first = suite->count;
    if (folder.path && !suite_add_folder(suite, folder, fault)) return false;
    for (size_t i = first; i < suite->count; i++)
        suite->test[i].name = path_join(&suite->arena, "test", suite->test[i].name);
    return true;
}

/* inN.txt, with ansN.txt. */
static bool add_cf_tools(struct suite *suite, struct fault *fault) {
    const struct task *task = suite->task;
    for (size_t i = 0; i < task->files.count; i++) {
        const char *name = task->files.item[i];
        if (!string_starts(name, "in") || !isdigit((unsigned char)name[2])) continue;
        if (!string_is(name + 2 + strspn(name + 2, "0123456789"), ".txt")) continue;
        const char *answer = string_format(&suite->arena, "ans%s", name + 2);
        if (!suite_add_file(suite, task_file(task, name, &suite->arena),
                            task_file(task, answer, &suite->arena).path, fault))
            return false;
        suite->test[suite->count - 1].name = name;
    }
    return true;
}

/* cph saves a test with no answer as one with an empty answer. */
static bool add_cph_test(struct suite *suite, const json_t *sample, size_t number,
                         struct fault *fault) {
    const char *input = json_string_value(json_object_get(sample, "input"));
    const char *answer = json_string_value(json_object_get(sample, "output"));
    struct buffer text = {0};
    if (!input) return FAULT(fault, BLAME_PROBLEM, "test %zu has no input", number);
    bool is_valid = buffer_append(&text, input, strlen(input))
                        ? task_tidy(suite->task, &text, fault)
                        : FAULT_NO_MEMORY(fault);
    struct test *test = is_valid ? suite_add(suite, &text, fault) : NULL;
    buffer_free(&text);
    if (!test) return false;
    test->name = string_format(&suite->arena, "cph/%zu", number);
    test->has_answer = answer && answer[strspn(answer, " \t\r\n")];
    return !test->has_answer || buffer_append(&test->answer, answer, strlen(answer)) ||
           FAULT_NO_MEMORY(fault);
}

static void take_cph_limits(const json_t *problem, struct settings *settings) {
    double seconds = json_number_value(json_object_get(problem, "timeLimit")) / 1000;
    double megabytes = json_number_value(json_object_get(problem, "memoryLimit"));
    if (seconds > 0 && seconds <= (double)MOST_SECONDS) settings->seconds = seconds;
    if (megabytes >= 1 && megabytes <= (double)MOST_MEGABYTES)
        settings->megabytes = (int64_t)megabytes;
}

static bool add_cph_file(struct suite *suite, const char *path, struct settings *settings,
                         struct fault *fault) {
    const char *text =
        store_read_text((struct stored_file){&disk_store, path}, &suite->arena, fault);
    json_error_t error;
    if (!text) return false;
    json_t *problem = json_loads(text, 0, &error);
    bool added =
        problem || FAULT_AT(fault, BLAME_PROBLEM, ((struct position){error.line, error.column}),
                            "this is not JSON: %s", error.text);
    const json_t *tests = json_object_get(problem, "tests");
    for (size_t i = 0; added && i < json_array_size(tests); i++)
        added = add_cph_test(suite, json_array_get(tests, i), i + 1, fault);
    if (!strings_have(&suite->task->files, "problem.yaml")) take_cph_limits(problem, settings);
    json_decref(problem);
    if (!added && fault->blame == BLAME_INPUT) fault->blame = BLAME_PROBLEM;
    return added || fault_in(fault, path);
}

/* .cph/.SOURCE_HASH.prob, of which the latest counts if the folder has been moved. */
static bool add_cphs(struct suite *suite, const char *source, struct settings *settings,
                     struct fault *fault) {
    struct ffwd_arena *arena = &suite->arena;
    const char *folder = path_join(arena, path_folder(arena, source), ".cph");
    const char *start = string_format(arena, ".%s_", os_base_name(source));
    const char *latest = NULL;
    struct strings names = {0};
    reading_list_add(folder);
    (void)os_list(folder, arena, &names);
    for (size_t i = 0; i < names.count; i++) {
        if (!string_starts(names.item[i], start)) continue;
        if (!string_is(names.item[i] + strlen(start) + strcspn(names.item[i] + strlen(start), "._"),
                       ".prob"))
            continue;
        const char *path = path_join(arena, folder, names.item[i]);
        if (!latest || os_stamp_of(path).modified > os_stamp_of(latest).modified) latest = path;
    }
    return !latest || add_cph_file(suite, latest, settings, fault);
}

bool suite_add_foreign(struct suite *suite, const char *source, struct settings *settings,
                       struct fault *fault) {
    if (!task_is_on_disk(suite->task)) return true;
    return add_ojs(suite, fault) && add_cf_tools(suite, fault) &&
           add_cphs(suite, source, settings, fault);
}
