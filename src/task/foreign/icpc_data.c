/* Loads the folder data/ of an ICPC package: its tests, their flags, and their groups. */
#include "task/foreign/icpc.h"

#include <stdlib.h>

/* The keys of a folder's settings. The nearest folder that has one decides. */
static bool find_inherited(struct loading *loading, const char *path, const char *legacy_key,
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
    if (task->part[PART_CHECKER].path || task->part[PART_INTERACTOR].path) {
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

/* `requires` names the groups whose tests count for this one too. */
static void add_required_tests(struct loading *loading, const struct setting *requires,
                               size_t group) {
    struct strings names = {0};
    add_words_of(loading, requires, &names);
    for (size_t i = 0; i < names.count; i++) {
        const char *start = string_format(loading->arena, "%s/", names.item[i]);
        for (size_t test = 0; test < loading->task->listed_tests; test++)
            if (string_starts(loading->task->listed_test[test].name, start))
                loading->task->listed_test[test].in_group[group] = true;
    }
}

/* A group is a folder in data/secret/ that gives all its points or none. */
static bool load_group(struct loading *loading, struct listed_test *test, const char *path) {
    const char *start = path + strlen("data/secret/");
    if (!strchr(start, '/'))
        return refuse_package(loading, "points for each test, such as %.200s", path);
    const char *name = string_format(loading->arena, "%.*s", (int)strcspn(start, "/"), start);
    const struct subtask *group = layout_subtask(&loading->task->layout, name);
    if (!group) {
        const struct setting *points;
        const struct setting *rule;
        const struct setting *requires;
        if (!find_inherited(loading, path, "accept_score", "max_score", &points) ||
            !find_inherited(loading, path, "grader_flags", "score_aggregation", &rule) ||
            !find_inherited(loading, path, "require_pass", "require_pass", &requires))
            return false;
        bool is_all_or_nothing =
            rule ? strstr(rule->text, "min") || string_is(rule->text, "pass-fail")
                 : points && string_is(points->key, "max_score");
        if (!points || !is_all_or_nothing)
            return refuse_package(loading, "a group that is not all or nothing, %.100s", name);
        group = add_group(loading, name, strtod(points->text, NULL));
        if (!group) return false;
        add_required_tests(loading, requires, group->number);
    }
    test->in_group[group->number] = true;
    return true;
}

bool load_icpc_data(struct loading *loading, bool is_scored) {
    const struct strings common = loading->task->settings.flags;
    for (size_t i = 0; i < loading->paths.count; i++) {
        const char *path = loading->paths.item[i];
        bool is_sample = string_starts(path, "data/sample/");
        if (!is_sample && !string_starts(path, "data/secret/")) continue;
        if (strstr(path, ".files/"))
            return refuse_package(loading, "files for a test, such as %.200s", path);
        if (!string_ends(path, ".in")) continue;
        const char *stem =
            string_format(loading->arena, "%.*s", (int)(strlen(path) - strlen(".in")), path);
        const char *answer = string_format(loading->arena, "%s.ans", stem);
        if (loading->arena->failed) return FAULT_NO_MEMORY(loading->fault);
        struct listed_test *test = add_listed_test(loading, stem + strlen("data/"), path, answer);
        if (!test || !load_flags(loading, test, path, &common)) return false;
        test->is_sample = is_sample;
        if (is_scored && !is_sample && !load_group(loading, test, path)) return false;
    }
    size_t tests = loading->task->listed_tests;
    bool has_secret = tests > 0 && !loading->task->listed_test[tests - 1].is_sample;
    return has_secret || refuse_package(loading, "left out its tests in data/secret/");
}
