/* Loads a Polygon package from its problem.xml. */
#include "task/foreign/foreign.h"

#include <stdlib.h>

/* A pattern such as tests/%02d.a. It is the package's text, so it never serves as a format. */
static const char *fill_pattern(struct ffwd_arena *arena, const char *pattern, size_t number) {
    int before = (int)strcspn(pattern, "%");
    if (!pattern[before]) return pattern;
    char *end;
    long width = strtol(pattern + before + 1, &end, 10);
    return string_format(arena, "%.*s%0*zu%s", before, pattern, (int)clamp_to(width, 0, 9), number,
                         end + (*end == 'd'));
}

static bool load_limits(struct loading *loading, const struct setting *judging,
                        const struct setting *testset) {
    struct settings *settings = &loading->task->settings;
    const char *input = setting_text_at(judging, "input-file");
    const char *output = setting_text_at(judging, "output-file");
    double seconds = strtod(setting_text_at(testset, "time-limit"), NULL) / 1000;
    double megabytes = strtod(setting_text_at(testset, "memory-limit"), NULL) / (1 << 20);
    if (strtol(setting_text_at(judging, "run-count"), NULL, 10) > 1)
        return refuse_package(loading, "several passes");
    if (!(seconds > 0 && seconds <= (double)MOST_SECONDS && megabytes >= 1 &&
          megabytes <= (double)MOST_MEGABYTES))
        return refuse_package(loading, "no usable limits in problem.xml");
    settings->seconds = seconds;
    settings->megabytes = (int64_t)megabytes;
    if (is_plain_file_name(input) && !string_is(input, "stdin")) settings->input_file = input;
    if (is_plain_file_name(output) && !string_is(output, "stdout")) settings->output_file = output;
    return true;
}

static const struct setting *first_member(const struct setting *setting, const char *path) {
    const struct setting *found = setting_at(setting, path);
    return found ? found->first : NULL;
}

static const struct setting *group_named(const struct setting *testset, const char *name) {
    const struct setting *group = first_member(testset, "groups");
    while (group && !string_is(setting_text_at(group, "name"), name)) group = group->next;
    return group;
}

static bool is_whole_group(const struct setting *group) {
    return string_is(setting_text_at(group, "points-policy"), "complete-group");
}

/* Polygon lists all that a group needs, so one step is enough. */
static bool needs(const struct setting *group, const char *other) {
    for (const struct setting *one = first_member(group, "dependencies"); one; one = one->next)
        if (string_is(setting_text_at(one, "group"), other)) return true;
    return false;
}

/* A subtask of one group, or of the one test `only`, with the groups that it depends on. */
static bool add_subtask(struct loading *loading, const struct setting *testset, const char *name,
                        const struct setting *only) {
    const char *own = only ? setting_text_at(only, "group") : name;
    const struct setting *group = group_named(testset, own);
    double points = 0;
    for (const struct setting *test = first_member(testset, "tests"); test; test = test->next)
        if (only ? test == only : string_is(setting_text_at(test, "group"), own))
            points += strtod(setting_text_at(test, "points"), NULL);
    if (points == 0) return true;
    const struct subtask *subtask = add_group(loading, name, points);
    struct listed_test *listed = loading->task->listed_test;
    for (const struct setting *test = first_member(testset, "tests"); test && subtask;
         test = test->next) {
        const char *its = setting_text_at(test, "group");
        (listed++)->in_group[subtask->number] =
            (only ? test == only : string_is(its, own)) || needs(group, its);
    }
    return subtask;
}

static bool load_groups(struct loading *loading, const struct setting *testset) {
    for (const struct setting *group = first_member(testset, "groups"); group; group = group->next)
        if (is_whole_group(group) &&
            !add_subtask(loading, testset, setting_text_at(group, "name"), NULL))
            return false;
    const struct listed_test *listed = loading->task->listed_test;
    for (const struct setting *test = first_member(testset, "tests"); test;
         test = test->next, listed++) {
        if (!*setting_text_at(test, "points")) continue;
        if (is_whole_group(group_named(testset, setting_text_at(test, "group")))) continue;
        if (!add_subtask(loading, testset, listed->name, test)) return false;
    }
    return true;
}

static bool load_tests(struct loading *loading, const struct setting *testset) {
    size_t number = 1;
    for (const struct setting *test = first_member(testset, "tests"); test;
         test = test->next, number++) {
        const char *input =
            fill_pattern(loading->arena, setting_text_at(testset, "input-path-pattern"), number);
        const char *answer =
            fill_pattern(loading->arena, setting_text_at(testset, "answer-path-pattern"), number);
        struct listed_test *listed = add_listed_test(loading, input, input, answer);
        if (!listed) return false;
        listed->is_sample = string_is(setting_text_at(test, "sample"), "true");
    }
    if (strtoull(setting_text_at(testset, "test-count"), NULL, 10) >= number)
        return refuse_package(loading, "fewer tests than its test-count");
    return load_groups(loading, testset);
}

static bool load_part(struct loading *loading, const struct setting *source, enum part part) {
    const char *path = setting_text_at(source, "path");
    loading->task->part[part] = package_file(loading, path);
    return !*path || loading->task->part[part].path ||
           refuse_package(loading, "left out %.200s", path);
}

static const struct demand tags[] = {
    {"main", GETS_AC, GETS_ANY},
    {"accepted", GETS_AC, GETS_ANY},
    {"rejected", GETS_ANY, GETS_FAILURE},
    {"wrong-answer", GETS_ANY, GETS_WA},
    {"presentation-error", GETS_ANY, GETS_WA},
    {"time-limit-exceeded", GETS_ANY, GETS_TLE},
    {"memory-limit-exceeded", GETS_ANY, GETS_RTE},
    {"time-limit-exceeded-or-accepted", GETS_AC | GETS_TLE, GETS_ANY},
    {"time-limit-exceeded-or-memory-limit-exceeded", GETS_ANY, GETS_TLE | GETS_RTE},
    {NULL, GETS_ANY, GETS_ANY}};

static bool asks_for_python_2(const struct setting *source) {
    const char *type = setting_text_at(source, "type");
    return string_starts(type, "python.2") || string_starts(type, "python.pypy2");
}

static bool load_solution(struct loading *loading, const struct setting *listed) {
    const struct setting *source = setting_at(listed, "source");
    const char *tag = setting_text_at(listed, "tag");
    const char *trouble = asks_for_python_2(source) ? "asks for Python 2" : NULL;
    struct solution solution = {0};
    solution_demand(&solution, demand_named(tags, tag));
    add_listed_solution(loading, setting_text_at(source, "path"), solution, trouble);
    return trouble || !string_is(tag, "main") || load_part(loading, source, PART_REFERENCE);
}

static bool load_programs(struct loading *loading, const struct setting *assets) {
    for (const struct setting *solution = first_member(assets, "solutions"); solution;
         solution = solution->next)
        if (!load_solution(loading, solution)) return false;
    return load_part(loading, setting_at(assets, "checker/source"), PART_CHECKER) &&
           load_part(loading, setting_at(assets, "interactor/source"), PART_INTERACTOR);
}

bool load_polygon(struct loading *loading) {
    struct stored_file file = package_file(loading, "problem.xml");
    const char *text = store_read_text(file, loading->arena, loading->fault);
    if (!text) return false;
    const struct setting *problem = xml_parse(text, loading->arena, loading->fault);
    if (!problem) return fault_in(loading->fault, file.path);
    const struct setting *testset = NULL;
    for (const struct setting *member = first_member(problem, "judging"); member;
         member = member->next) {
        const char *name = setting_text_at(member, "name");
        if (string_is(name, "tests"))
            testset = member;
        else if (string_is(member->key, "testset"))
            warn_of_package(loading, "the test set '%s' is not run, but only 'tests'", name);
    }
    if (!testset) return refuse_package(loading, "no test set called 'tests'");
    for (const struct setting *resource = first_member(problem, "files/resources"); resource;
         resource = resource->next)
        if (*setting_text_at(resource, "for-types"))
            return refuse_package(loading, "a grader that is built into each solution");
    loading->task->statement = package_file(loading, "statements/english/problem.tex");
    return load_limits(loading, setting_at(problem, "judging"), testset) &&
           load_tests(loading, testset) && load_programs(loading, setting_at(problem, "assets"));
}
