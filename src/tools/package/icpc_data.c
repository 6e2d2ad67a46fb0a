/* The folder data/ of an ICPC package: the tests, their groups, and inputs that must be refused. */
#include "os/files.h"
#include "tools/advice.h"
#include "tools/package/icpc.h"

#include <ctype.h>

static bool answers_have_letters(const struct suite *suite) {
    for (const struct test *test = suite->test; test < suite->test + suite->count; test++)
        for (size_t at = 0; at < test->answer.length; at++)
            if (isalpha((unsigned char)test->answer.bytes[at])) return true;
    return false;
}

struct strings icpc_comparison_flags(struct package *package) {
    struct comparison comparison = package->task->settings.comparison;
    struct strings flags = {0};
    if (package_validator(package).path) return flags;
    if (!comparison.ignores_case && answers_have_letters(&package->suite))
        strings_add(package->arena, &flags, "case_sensitive");
    if (comparison.tolerance >= 0) {
        strings_add(package->arena, &flags, "float_tolerance");
        strings_add(package->arena, &flags,
                    string_format(package->arena, "%g", comparison.tolerance));
    }
    return flags;
}

/* Judges run tests in the order of their names, so each starts with its number. */
static const char *secret_name(struct package *package, const struct test *test, size_t number) {
    const char *label = strchr(test->name, '/') + 1;
    label += strspn(label, "0123456789-_");
    int digits = FFWD_MAX(decimal_width((int64_t)package->suite.count), 2);
    if (!*label) return string_format(package->arena, "%0*zu", digits, number);
    return string_format(package->arena, "%0*zu-%.60s", digits, number,
                         portable_name(package->arena, label));
}

static bool add_pair(struct package *package, const struct test *test, const char *stem,
                     const char *same_as) {
    for (int side = 0; side < 2; side++) {
        const char *ending = side == 0 ? "in" : "ans";
        struct entry entry = {.name = string_format(package->arena, "data/%s.%s", stem, ending),
                              .bytes = side == 0 ? &test->input : &test->answer};
        if (same_as) entry.same_as = string_format(package->arena, "%s.%s", same_as, ending);
        if (!package_add_entry(package, entry)) return false;
    }
    return true;
}

static bool add_description(struct package *package, const struct test *test, const char *stem) {
    bool modern = is_modern(package);
    if (!test->recipe.family) return true;
    writer_format(package_begin(package), "%s%s (", modern ? "description: \"" : "",
                  test->recipe.family->purpose);
    advise_gen(&package->out, SHELL_POSIX, package->task, test->recipe);
    writer_string(&package->out, modern ? ")\"\n" : ")\n");
    return package_add(package, "data/%s.%s", stem, modern ? "yaml" : "desc");
}

/* The format has no dependencies, so a test is in each group that it suits. With one subtask, the
 * rest of the points go to the other tests alone. */
static bool add_secret_test(struct package *package, const struct test *test, const char *name) {
    bool is_shared = package->task->layout.subtask_count > 1;
    const char *first = NULL;
    for (int group = 1; group <= package->groups; group++) {
        if (!(is_shared ? group_has : group_lists)(package, group, test)) continue;
        const char *folder = package->scored ? string_format(package->arena, "group%0*d/",
                                                             decimal_width(package->groups), group)
                                             : "";
        const char *stem = string_format(package->arena, "secret/%s%s", folder, name);
        if (!add_pair(package, test, stem, first) || !add_description(package, test, stem))
            return false;
        if (!first) first = string_format(package->arena, "../%s%s", folder, name);
    }
    return true;
}

/* The later format would offer the hidden input for download, unless it is given something else. */
static bool add_sample(struct package *package, const struct test *test) {
    static const char *const downloads[] = {"in.download", "ans.download"};
    const char *stem = string_format(package->arena, "sample/%02d", test->sample);
    if (!add_pair(package, test, stem, NULL)) return false;
    if (!task_is_interactive(package->task)) return true;
    if (package->arena->failed) return FAULT_NO_MEMORY(package->fault);
    writer_string(package_begin(package), package->conversations.item[test->sample - 1]);
    if (!package_add(package, "data/%s.interaction", stem)) return false;
    for (size_t i = 0; is_modern(package) && i < FFWD_COUNT(downloads); i++) {
        (void)package_begin(package);
        if (!package_add(package, "data/%s.%s", stem, downloads[i])) return false;
    }
    return true;
}

static bool write_tests(struct package *package) {
    size_t secrets = 0;
    for (size_t i = 0; i < package->suite.count; i++) {
        const struct test *test = &package->suite.test[i];
        bool added;
        if (test->sample)
            added = add_sample(package, test);
        else
            added = add_secret_test(package, test, secret_name(package, test, ++secrets));
        if (!added) return false;
    }
    return true;
}

static bool write_scoring(struct package *package) {
    static const char *const folders[][2] = {
        {"data", "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n"},
        {"data/sample", "accept_score: 0\nrange: 0 0\ngrader_flags: first_error\n"},
        {"data/secret",
         "on_reject: continue\nrange: 0 100\ngrader_flags: first_error accept_if_any_accepted\n"}};
    for (size_t i = 0; i < FFWD_COUNT(folders); i++) {
        writer_string(package_begin(package), folders[i][1]);
        if (!package_add(package, "%s/testdata.yaml", folders[i][0])) return false;
    }
    for (int group = 1; group <= package->groups; group++) {
        const struct subtask *subtask = group_subtask(package, group);
        int points = group_points(package, group);
        writer_format(package_begin(package),
                      "on_reject: break\naccept_score: %d\nrange: 0 %d\ngrader_flags: min\n",
                      points, points);
        if (subtask) write_yaml_text(&package->out, "input_validator_flags", subtask->name);
        if (!package_add(package, "data/secret/group%0*d/testdata.yaml",
                         decimal_width(package->groups), group))
            return false;
    }
    return true;
}

static bool write_comparison_arguments(struct package *package) {
    static const char *const folders[] = {"sample", "secret"};
    struct strings flags = icpc_comparison_flags(package);
    for (size_t folder = 0; flags.count > 0 && folder < FFWD_COUNT(folders); folder++) {
        writer_string(package_begin(package), "output_validator_args:\n");
        for (size_t i = 0; i < flags.count; i++)
            writer_format(&package->out, "- \"%s\"\n", flags.item[i]);
        if (!package_add(package, "data/%s/test_group.yaml", folders[folder])) return false;
    }
    return true;
}

static const struct {
    const char *name;
    const char *before;
    const char *last_line_end;
} flaws[] = {
    {"leading-space.in", " ", "\n"}, {"leading-zero.in", "0", "\n"},
    {"plus-sign.in", "+", "\n"},     {"trailing-space.in", "", " \n"},
    {"empty-line.in", "", "\n\n"},   {"extra-number.in", "", "\n1\n"},
};

static bool is_flaw_name(const char *name) {
    for (size_t i = 0; i < FFWD_COUNT(flaws); i++)
        if (string_is(name, flaws[i].name)) return true;
    return false;
}

/* The first test with one flaw each, as far as the flaw makes it invalid. */
static bool write_flawed_inputs(struct package *package) {
    const struct buffer *sample = &package->suite.test[0].input;
    for (size_t i = 0; sample->length > 0 && i < FFWD_COUNT(flaws); i++) {
        struct writer *out = package_begin(package);
        bool is_valid;
        writer_string(out, flaws[i].before);
        writer_bytes(out, sample->bytes, sample->length - 1);
        writer_string(out, flaws[i].last_line_end);
        writer_flush(out);
        if (!task_meets(package->task, NULL, &package->text, &is_valid, package->fault))
            return false;
        if (!is_valid && !package_add(package, "data/invalid_input/%s", flaws[i].name))
            return false;
    }
    return true;
}

static bool write_own_invalid_inputs(struct package *package) {
    struct stored_file folder = task_file(package->task, "invalid/", package->arena);
    struct strings paths = {0};
    if (folder.path && !store_find_files(folder, package->arena, &paths, package->fault))
        return false;
    for (size_t i = 0; i < paths.count; i++) {
        const char *name = portable_name(package->arena, os_base_name(paths.item[i]));
        if (!string_ends(name, ".in")) continue;
        if (is_flaw_name(name)) name = string_format(package->arena, "own-%s", name);
        if (!folder.store->read(paths.item[i], &package->text, LARGEST_FILE, package->fault))
            return false;
        struct entry entry = {.name = path_join(package->arena, "data/invalid_input", name),
                              .bytes = &package->text};
        if (!package_add_entry(package, entry)) return false;
    }
    return true;
}

bool icpc_write_data(struct package *package) {
    if (!write_tests(package)) return false;
    if (!is_modern(package)) return !package->scored || write_scoring(package);
    return write_comparison_arguments(package) && write_flawed_inputs(package) &&
           write_own_invalid_inputs(package);
}
