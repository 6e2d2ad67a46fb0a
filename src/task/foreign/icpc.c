/* Loads an ICPC package, in the legacy format or a later one: all but data/ and submissions/. */
#include "task/foreign/icpc.h"

#include <stdlib.h>

bool read_package_yaml(struct loading *loading, const char *path, const struct setting **top) {
    struct stored_file file = package_file(loading, path);
    *top = NULL;
    if (!file.path) return true;
    const char *text = store_read_text(file, loading->arena, loading->fault);
    if (text) *top = settings_parse(text, loading->arena, loading->fault);
    return *top || fault_in(loading->fault, file.path);
}

void add_words_of(struct loading *loading, const struct setting *setting, struct strings *words) {
    if (!setting) return;
    for (const struct setting *member = setting->first; member; member = member->next)
        strings_add(loading->arena, words, member->text);
    for (const char *at = setting->text; *(at += strspn(at, " \t\n"));) {
        int length = (int)strcspn(at, " \t\n");
        strings_add(loading->arena, words, string_format(loading->arena, "%.*s", length, at));
        at += length;
    }
}

/* DOMjudge's file is hidden, so no listing has it. */
static const char *domjudge_time_limit(struct loading *loading) {
    struct stored_file folder = loading->task->folder;
    struct fault absent;
    struct stored_file file = {folder.store, path_join(loading->arena, folder.path, ".timelimit")};
    const char *text = store_read_text(file, loading->arena, &absent);
    if (text) return text;
    file = package_file(loading, "domjudge-problem.ini");
    text = file.path ? store_read_text(file, loading->arena, &absent) : NULL;
    text = text ? strstr(text, "timelimit") : NULL;
    return text ? text + strcspn(text, ".0123456789\n") : "";
}

static bool load_limits(struct loading *loading, const struct setting *top) {
    enum { USUAL_MEGABYTES = 2048 };
    struct task *task = loading->task;
    double megabytes = USUAL_MEGABYTES;
    const struct setting *memory = setting_at(top, "limits/memory");
    if (memory && !setting_real(memory, 1, MOST_MEGABYTES, &megabytes, loading->fault))
        return false;
    task->settings.megabytes = (int64_t)megabytes;
    const char *stated = setting_text_at(top, "limits/time_limit");
    double seconds = strtod(*stated ? stated : domjudge_time_limit(loading), NULL);
    if (seconds > 0 && seconds <= (double)MOST_SECONDS)
        task->settings.seconds = seconds;
    else
        warn_of_package(
            loading,
            "the package has no time limit, so it is 2 s unless --time-limit says otherwise");
    return true;
}

/* Our own packages wrap a testlib program in a script, which is not needed here. */
static bool take_script(struct loading *loading, const char *folder) {
    struct stored_file run = package_file(loading, path_join(loading->arena, folder, "run"));
    const char *script = run.path ? store_read_text(run, loading->arena, loading->fault) : "";
    if (!script) return false;
    if (string_starts(script, "#!/bin/sh\ncheck() {")) {
        loading->task->settings.protocol = PROTOCOL_TESTLIB;
        return true;
    }
    bool has_script =
        run.path || package_file(loading, path_join(loading->arena, folder, "build")).path;
    return !has_script ||
           refuse_package(loading, "a validator with its own script, in %.200s", folder);
}

static bool load_validator(struct loading *loading, enum part part) {
    const char *source = main_source_in(loading, "output_validator");
    if (!source) source = main_source_in(loading, "output_validators");
    if (!source)
        return refuse_package(loading,
                              "a validator that is not one program in a language that ffwd knows");
    loading->task->part[part] = package_file(loading, source);
    loading->task->settings.protocol = PROTOCOL_ICPC;
    loading->task->has_opaque_answers = true;
    return take_script(loading, string_format(loading->arena, "%.*s",
                                              (int)(strrchr(source, '/') - source), source));
}

/* The later format does not declare it. */
static bool validator_gives_scores(struct loading *loading) {
    const struct task *task = loading->task;
    struct stored_file file =
        task->part[task->part[PART_CHECKER].path ? PART_CHECKER : PART_INTERACTOR];
    struct fault unread; /* building it will say so */
    const char *text = file.path ? store_read_text(file, loading->arena, &unread) : NULL;
    return text && (strstr(text, "score.txt") || strstr(text, "score_multiplier") ||
                    strstr(text, "accept_with_score"));
}

static bool has_folder(const struct loading *loading, const char *folder) {
    for (size_t i = 0; i < loading->paths.count; i++)
        if (string_starts(loading->paths.item[i], folder)) return true;
    return false;
}

static bool load_judging(struct loading *loading, const struct strings *kinds) {
    if (strings_have(kinds, "multi-pass")) return refuse_package(loading, "several passes");
    if (strings_have(kinds, "submit-answer"))
        return refuse_package(loading, "answers to submit, and no programs");
    if (strings_have(kinds, "score"))
        return refuse_package(loading, "a validator that gives scores");
    if (has_folder(loading, "graders/")) return refuse_package(loading, "a custom grader");
    if (has_folder(loading, "include/"))
        return refuse_package(loading, "files in include/, to be built into each solution");
    if (has_folder(loading, "static_validator/"))
        return refuse_package(loading, "a static validator");
    if (strings_have(kinds, "interactive")) return load_validator(loading, PART_INTERACTOR);
    bool is_custom = strings_have(kinds, "custom") || has_folder(loading, "output_validator/");
    return !is_custom || load_validator(loading, PART_CHECKER);
}

static bool is_legacy(const struct loading *loading, const struct setting *top) {
    const char *version = setting_text_at(top, "problem_format_version");
    if (*version) return string_starts(version, "legacy");
    for (size_t i = 0; i < loading->paths.count; i++)
        if (string_ends(loading->paths.item[i], "/test_group.yaml")) return false;
    return !has_folder(loading, "statement/");
}

static bool load_scores(struct loading *loading, const struct setting *top) {
    if (validator_gives_scores(loading))
        return refuse_package(loading, "a validator that gives scores");
    if (string_is(setting_text_at(top, "grading/objective"), "min") ||
        string_is(setting_text_at(top, "scoring/objective"), "min"))
        return refuse_package(loading, "scores of which the lowest is best");
    return is_legacy(loading, top) ? load_legacy_scores(loading) : load_modern_scores(loading);
}

bool load_icpc(struct loading *loading) {
    static const char *const statements[] = {
        "statement/problem.en.tex",         "statement/problem.en.md",
        "problem_statement/problem.en.tex", "problem_statement/problem.tex",
        "problem_statement/problem.en.md",  "problem_statement/problem.html"};
    struct task *task = loading->task;
    const struct setting *top;
    if (!read_package_yaml(loading, "problem.yaml", &top)) return false;
    for (size_t i = 0; i < FFWD_COUNT(statements) && !task->statement.path; i++)
        task->statement = package_file(loading, statements[i]);
    const char *name = setting_text_at(top, setting_at(top, "name/en") ? "name/en" : "name");
    if (*name) task->settings.name = name;
    struct strings kinds = {0};
    add_words_of(loading, setting_at(top, "type"), &kinds);
    add_words_of(loading, setting_at(top, "validation"), &kinds);
    add_words_of(loading, setting_at(top, "validator_flags"), &task->settings.flags);
    /* Code Jam's archive has the key of testdata.yaml here. */
    add_words_of(loading, setting_at(top, "output_validator_flags"), &task->settings.flags);
    if (!load_submissions(loading, is_legacy(loading, top)) || !load_limits(loading, top))
        return false;
    if (!load_judging(loading, &kinds) || !load_icpc_data(loading)) return false;
    return !strings_have(&kinds, "scoring") || load_scores(loading, top);
}
