/* Loads the folder data/ of an ICPC package: its tests, and their flags. */
#include "task/foreign/icpc.h"

#include <stdlib.h>

bool find_inherited(struct loading *loading, const char *path, const char *legacy_key,
                    const char *key, const struct setting **found) {
    static const char *const names[] = {"testdata.yaml", "test_group.yaml"};
    *found = NULL;
    for (const char *slash = path; (slash = strchr(slash, '/')); slash++) {
        for (size_t i = 0; i < FFWD_COUNT(names); i++) {
            const struct setting *top;
            const char *file =
                string_format(loading->arena, "%.*s/%s", (int)(slash - path), path, names[i]);
            if (!read_package_yaml(loading, file, &top)) return false;
            if (setting_at(top, legacy_key)) *found = setting_at(top, legacy_key);
            if (setting_at(top, key)) *found = setting_at(top, key);
        }
    }
    return true;
}

/* The flags of the format's own comparison, which ignores case unless it is told not to. */
static bool read_comparison(struct loading *loading, const struct strings *flags,
                            struct comparison *comparison) {
    double absolute = NO_TOLERANCE;
    double relative = NO_TOLERANCE;
    comparison->ignores_case = true;
    for (size_t i = 0; i < flags->count; i++) {
        const char *flag = flags->item[i];
        if (string_is(flag, "case_sensitive")) {
            comparison->ignores_case = false;
            continue;
        }
        if (!string_starts(flag, "float_") || ++i == flags->count)
            return refuse_package(loading, "the flag %.100s", flag);
        if (!strstr(flag, "relative")) absolute = strtod(flags->item[i], NULL);
        if (!strstr(flag, "absolute")) relative = strtod(flags->item[i], NULL);
    }
    comparison->tolerance = absolute;
    return absolute == relative ||
           refuse_package(loading, "an absolute tolerance that differs from its relative one");
}

static bool load_flags(struct loading *loading, struct listed_test *test, const char *path,
                       const struct strings *common) {
    struct task *task = loading->task;
    const struct setting *own;
    const struct setting *flags;
    const char *yaml =
        string_format(loading->arena, "%.*s.yaml", (int)(strlen(path) - strlen(".in")), path);
    if (!find_inherited(loading, path, "output_validator_flags", "output_validator_args", &flags) ||
        !read_package_yaml(loading, yaml, &own))
        return false;
    if (setting_at(own, "args"))
        return refuse_package(loading, "arguments for solutions, in %.200s", yaml);
    if (setting_at(own, "output_validator_args")) flags = setting_at(own, "output_validator_args");
    for (size_t i = 0; i < common->count; i++)
        strings_add(loading->arena, &test->flags, common->item[i]);
    add_words_of(loading, flags, &test->flags);
    if (task_has_judge(task)) {
        task->settings.flags = test->flags;
        return true;
    }
    struct comparison before = task->settings.comparison;
    struct comparison *now = &task->settings.comparison;
    if (!read_comparison(loading, &test->flags, now)) return false;
    test->flags = (struct strings){0};
    bool is_same = before.tolerance == now->tolerance && before.ignores_case == now->ignores_case;
    return is_same || task->listed_tests == 1 ||
           refuse_package(loading, "tests that are compared in different ways");
}

static bool is_test_folder(const char *path) {
    return string_starts(path, "data/sample/") || string_starts(path, "data/secret/");
}

static bool has_input_under(const struct loading *loading, const char *start) {
    for (size_t i = 0; i < loading->paths.count; i++)
        if (string_starts(loading->paths.item[i], start) &&
            string_ends(loading->paths.item[i], ".in"))
            return true;
    return false;
}

/* An answer, a piece of an input, or a group's settings each show that there should be a test. */
static bool check_that_test_is_there(struct loading *loading, const char *path) {
    const char *name = strrchr(path, '/') + 1;
    const char *piece = strstr(name, ".in.part");
    if (strstr(name, ".ans.part") || piece)
        return refuse_package(loading, "a test in pieces, such as %.200s; join them", path);
    if (string_ends(name, ".ans")) {
        int stem = (int)(strlen(path) - strlen(".ans"));
        const char *input = string_format(loading->arena, "%.*s.in", stem, path);
        return package_file(loading, input).path ||
               refuse_package(loading, "left out the test %.200s", input);
    }
    bool is_settings = string_is(name, "testdata.yaml") || string_is(name, "test_group.yaml");
    if (!is_settings || string_starts(path, "data/sample/")) return true;
    const char *folder = string_format(loading->arena, "%.*s", (int)(name - path), path);
    return has_input_under(loading, folder) ||
           refuse_package(loading, "left out the tests in %.200s", folder);
}

static void warn_of_stray_input(struct loading *loading, const char *path) {
    if (!string_starts(path, "data/") || !string_ends(path, ".in")) return;
    if (string_starts(path, "data/invalid_") || string_starts(path, "data/valid_")) return;
    warn_of_package(loading, "%s is in neither data/sample nor data/secret, so it is no test",
                    path);
}

bool load_icpc_data(struct loading *loading) {
    const struct strings common = loading->task->settings.flags;
    for (size_t i = 0; i < loading->paths.count; i++) {
        const char *path = loading->paths.item[i];
        if (!is_test_folder(path)) {
            warn_of_stray_input(loading, path);
            continue;
        }
        if (!check_that_test_is_there(loading, path)) return false;
        if (strstr(path, ".files/"))
            return refuse_package(loading, "files for a test, such as %.200s", path);
        if (!string_ends(path, ".in")) continue;
        const char *stem =
            string_format(loading->arena, "%.*s", (int)(strlen(path) - strlen(".in")), path);
        const char *answer = string_format(loading->arena, "%s.ans", stem);
        if (loading->arena->failed) return FAULT_NO_MEMORY(loading->fault);
        struct listed_test *test = add_listed_test(loading, stem + strlen("data/"), path, answer);
        if (!test || !load_flags(loading, test, path, &common)) return false;
        test->is_sample = string_starts(path, "data/sample/");
    }
    size_t tests = loading->task->listed_tests;
    bool has_secret = tests > 0 && !loading->task->listed_test[tests - 1].is_sample;
    return has_secret || refuse_package(loading, "left out its tests in data/secret/");
}
