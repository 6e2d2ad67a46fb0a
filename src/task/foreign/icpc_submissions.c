/* Loads submissions/FOLDER/NAME, with what its folder and submissions.yaml ask of each. */
#include "task/foreign/icpc.h"

#define SUBMISSIONS "submissions/"

static const struct demand legacy_folders[] = {
    {"time_limit_exceeded", GETS_AC | GETS_WA | GETS_TLE, GETS_TLE},
    {"run_time_error", GETS_ANY, GETS_RTE},
    {0}};
static const struct demand folders[] = {
    {"accepted", GETS_AC, GETS_ANY},
    {"partially_accepted", GETS_ANY, GETS_FAILURE},
    {"rejected", GETS_ANY, GETS_FAILURE},
    {"wrong_answer", GETS_AC | GETS_WA, GETS_WA},
    {"time_limit_exceeded", GETS_AC | GETS_TLE, GETS_TLE},
    {"run_time_error", GETS_AC | GETS_RTE, GETS_RTE},
    {"brute_force", GETS_AC | GETS_RTE | GETS_TLE, GETS_RTE | GETS_TLE},
    {NULL, GETS_ANY, GETS_ANY}};

static bool is_entry_point(const char *name) {
    static const char *const names[] = {"main.py", "__main__.py", "Main.java", "main.js"};
    for (size_t i = 0; i < FFWD_COUNT(names); i++)
        if (string_is(name, names[i])) return true;
    return false;
}

const char *main_source_in(struct loading *loading, const char *path) {
    if (package_file(loading, path).path) return path;
    const char *start = string_format(loading->arena, "%s/", path);
    const char *source = NULL;
    size_t sources = 0;
    for (size_t i = 0; i < loading->paths.count; i++) {
        const char *inner = loading->paths.item[i];
        if (!string_starts(inner, start)) continue;
        struct stored_file file = package_file(loading, inner);
        if (file.store->program_kind(file.path) != SOURCE_FILE) continue;
        if (is_entry_point(strrchr(inner, '/') + 1)) return inner;
        source = inner;
        sources++;
    }
    return sources == 1 ? source : NULL;
}

/* A pattern has * and {one,other}, and also matches all that is in a folder which it matches. */
static bool matches(const char *pattern, const char *path) {
    if (!*pattern) return !*path || *path == '/';
    if (*pattern == '*') {
        pattern += strspn(pattern, "*");
        for (; *path && *path != '/'; path++)
            if (matches(pattern, path)) return true;
        return matches(pattern, path);
    }
    const char *closing = *pattern == '{' ? strchr(pattern, '}') : NULL;
    if (!closing) return *pattern == *path && matches(pattern + 1, path + 1);
    for (const char *choice = pattern + 1; choice <= closing; choice += strcspn(choice, ",}") + 1) {
        size_t length = strcspn(choice, ",}");
        if (strncmp(choice, path, length) == 0 && matches(closing + 1, path + length)) return true;
    }
    return false;
}

/* Each star can multiply the work of matching. */
static bool is_modest(const char *pattern) {
    enum { MOST_WILDCARDS = 4 };
    int wildcards = 0;
    for (; *pattern; pattern++) wildcards += *pattern == '*' || *pattern == '{';
    return wildcards <= MOST_WILDCARDS;
}

static void read_verdicts(struct loading *loading, const struct setting *list, unsigned *set) {
    static const struct demand codes[] = {
        {"AC", GETS_AC, 0}, {"WA", GETS_WA, 0}, {"TLE", GETS_TLE, 0}, {"RTE", GETS_RTE, 0}, {0}};
    struct strings words = {0};
    if (!list) return;
    add_words_of(loading, list, &words);
    *set = 0;
    for (size_t i = 0; i < words.count; i++) *set |= demand_named(codes, words.item[i]).permitted;
}

static struct demand changed_by(struct loading *loading, struct demand demand,
                                const struct setting *entry) {
    read_verdicts(loading, setting_at(entry, "permitted"), &demand.permitted);
    read_verdicts(loading, setting_at(entry, "required"), &demand.required);
    return demand;
}

/* An entry with the folder's own name replaces its demand, and any other adds one. */
static void add_submission(struct loading *loading, const char *path, struct demand usual,
                           const char *folder, const struct setting *yaml) {
    struct solution solution = {0};
    const char *source = main_source_in(loading, path);
    const char *trouble = source ? NULL : "has no one source to start from";
    for (const struct setting *entry = yaml ? yaml->first : NULL; entry; entry = entry->next) {
        if (!is_modest(entry->key) || !matches(entry->key, path + strlen(SUBMISSIONS))) continue;
        if (string_is(setting_text_at(entry, "language"), "python2")) trouble = "asks for Python 2";
        if (string_is(entry->key, folder))
            usual = changed_by(loading, usual, entry);
        else
            solution_demand(&solution, changed_by(loading, demand_named(folders, ""), entry));
    }
    solution_demand(&solution, usual);
    add_listed_solution(loading, source ? source : path, solution, trouble);
}

static void warn_of_the_unchecked(struct loading *loading, const struct setting *yaml) {
    static const char *const understood[] = {"permitted", "required",       "language",
                                             "authors",   "model_solution", "use_for_time_limit"};
    const struct strings known = {(const char **)understood, FFWD_COUNT(understood)};
    for (const struct setting *entry = yaml ? yaml->first : NULL; entry; entry = entry->next)
        for (const struct setting *member = entry->first; member; member = member->next)
            if (!is_modest(entry->key) || !strings_have(&known, member->key))
                warn_of_package(loading, "submissions.yaml: '%s' of %s is not checked", member->key,
                                entry->key);
}

bool load_submissions(struct loading *loading, bool is_legacy) {
    const struct setting *yaml;
    const char *before = "";
    if (!read_package_yaml(loading, SUBMISSIONS "submissions.yaml", &yaml)) return false;
    warn_of_the_unchecked(loading, yaml);
    for (size_t i = 0; i < loading->paths.count; i++) {
        const char *path = loading->paths.item[i];
        if (!string_starts(path, SUBMISSIONS)) continue;
        const char *folder = path + strlen(SUBMISSIONS);
        const char *name = strchr(folder, '/');
        if (!name) continue;
        folder = string_format(loading->arena, "%.*s", (int)(name - folder), folder);
        path = string_format(loading->arena, "%.*s",
                             (int)(name + 1 + strcspn(name + 1, "/") - path), path);
        struct demand usual = demand_named(legacy_folders, folder);
        if (!is_legacy || !usual.name) usual = demand_named(folders, folder);
        if (!string_is(path, before)) add_submission(loading, path, usual, folder, yaml);
        before = path;
    }
    return true;
}
