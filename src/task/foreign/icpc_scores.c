/* Turns the scoring of an ICPC package into subtasks, each of which is all or nothing. What cannot
 * be said in that way is refused. */
#include "task/foreign/icpc.h"

#include <stdlib.h>

/* A folder of data/, or one test. Its tests are listed together. */
struct group {
    const char *name; /* from data/ */
    size_t first;
    size_t end;
    bool is_test;
};

static struct group tests_under(struct loading *loading, const char *name) {
    const struct task *task = loading->task;
    const char *start = string_format(loading->arena, "%s/", name);
    struct group group = {.name = name};
    while (group.first < task->listed_tests &&
           !string_starts(task->listed_test[group.first].name, start))
        group.first++;
    group.end = group.first;
    while (group.end < task->listed_tests &&
           string_starts(task->listed_test[group.end].name, start))
        group.end++;
    return group;
}

/* The member of a group that begins with that test. */
static struct group member_at(struct loading *loading, struct group group, size_t test) {
    const char *name = loading->task->listed_test[test].name;
    const char *slash = strchr(name + strlen(group.name) + 1, '/');
    if (!slash) return (struct group){name, test, test + 1, true};
    return tests_under(loading, string_format(loading->arena, "%.*s", (int)(slash - name), name));
}

static void mark(bool *is_needed, struct group group, bool value) {
    for (size_t test = group.first; test < group.end; test++) is_needed[test] = value;
}

static const char *short_name(struct group group) {
    const char *slash = strchr(group.name, '/');
    return slash ? slash + 1 : group.name;
}

/* A subtask of the group's tests, and of those that must pass before them. */
static bool add_subtask(struct loading *loading, struct group group, const bool *is_needed,
                        double points) {
    const struct subtask *subtask = add_group(loading, short_name(group), points);
    for (size_t test = 0; subtask && test < loading->task->listed_tests; test++) {
        bool is_own = test >= group.first && test < group.end;
        loading->task->listed_test[test].in_group[subtask->number] = is_own || is_needed[test];
    }
    return subtask;
}

/* The legacy format. */

enum aggregation { SUM, AVERAGE, LEAST, MOST };

struct grader {
    enum aggregation aggregation;
    bool forgives; /* it is accepted, and so scores, even if a member fails */
    bool ignores_samples;
    bool stops_at_failure;
    double accept_score;
};

static bool inherited_text(struct loading *loading, struct group group, const char *key,
                           const char **text) {
    const char *path =
        string_format(loading->arena, "data/%s%s", group.name, group.is_test ? "" : "/");
    const struct setting *found;
    if (!find_inherited(loading, path, key, key, &found)) return false;
    if (found) *text = found->text;
    return true;
}

static bool read_grader(struct loading *loading, struct group group, struct grader *grader) {
    static const char *const modes[] = {
        [SUM] = "sum", [AVERAGE] = "avg", [LEAST] = "min", [MOST] = "max"};
    struct setting flags = {.text = ""};
    struct strings words = {0};
    const char *on_reject = "break";
    const char *accept_score = "1";
    const char *reject_score = "0";
    if (!inherited_text(loading, group, "grader_flags", &flags.text) ||
        !inherited_text(loading, group, "on_reject", &on_reject) ||
        !inherited_text(loading, group, "accept_score", &accept_score) ||
        !inherited_text(loading, group, "reject_score", &reject_score))
        return false;
    add_words_of(loading, &flags, &words);
    *grader = (struct grader){.forgives = strings_have(&words, "accept_if_any_accepted") ||
                                          strings_have(&words, "always_accept"),
                              .ignores_samples = strings_have(&words, "ignore_sample"),
                              .stops_at_failure = string_is(on_reject, "break"),
                              .accept_score = strtod(accept_score, NULL)};
    for (size_t i = 0; i < words.count; i++)
        for (size_t mode = 0; mode < FFWD_COUNT(modes); mode++)
            if (string_is(words.item[i], modes[mode])) grader->aggregation = (enum aggregation)mode;
    return strtod(reject_score, NULL) == 0 ||
           refuse_package(loading, "points for a failed test, in %.100s", group.name);
}

struct worth {
    double points; /* if every test passes */
    size_t members;
    bool is_strict;         /* it is accepted only then */
    bool is_all_or_nothing; /* it scores only then */
};

static double aggregate(enum aggregation aggregation, double so_far, double points) {
    if (aggregation == LEAST) return FFWD_MIN(so_far, points);
    return aggregation == MOST ? FFWD_MAX(so_far, points) : so_far + points;
}

static bool appraise(struct loading *loading, struct group group, struct worth *worth) {
    struct grader grader;
    if (!read_grader(loading, group, &grader)) return false;
    *worth = (struct worth){grader.accept_score, 0, true, true};
    if (group.is_test) return true;
    for (size_t test = group.first; test < group.end; worth->members++) {
        struct group member = member_at(loading, group, test);
        struct worth part = {grader.accept_score, 0, true, true};
        if (!member.is_test && !appraise(loading, member, &part)) return false;
        worth->points = test == group.first
                            ? part.points
                            : aggregate(grader.aggregation, worth->points, part.points);
        worth->is_strict &= part.is_strict;
        worth->is_all_or_nothing &= part.is_all_or_nothing;
        test = member.end;
    }
    if (grader.aggregation == AVERAGE) worth->points /= (double)worth->members;
    if (worth->members == 1) return true;
    worth->is_strict &= !grader.forgives;
    worth->is_all_or_nothing &= worth->is_strict || grader.aggregation == LEAST;
    return true;
}

/* `share` is the part of the group's points that reaches the total. */
static bool add_legacy_group(struct loading *loading, struct group group, bool *is_needed,
                             double share) {
    struct grader grader;
    struct worth worth;
    if (!read_grader(loading, group, &grader) || !appraise(loading, group, &worth)) return false;
    bool is_wrapper = worth.members == 1 && !member_at(loading, group, group.first).is_test;
    if (worth.is_all_or_nothing && !is_wrapper)
        return add_subtask(loading, group, is_needed, share * worth.points);
    bool averages = grader.aggregation == AVERAGE && !grader.stops_at_failure;
    bool adds_up = is_wrapper || (grader.forgives && (grader.aggregation == SUM || averages));
    if (averages) share /= (double)worth.members;
    for (size_t test = group.first; adds_up && test < group.end;) {
        struct group member = member_at(loading, group, test);
        test = member.end;
        if (!add_legacy_group(loading, member, is_needed, share)) return false;
        if (!grader.stops_at_failure || test == group.end) continue;
        if (!appraise(loading, member, &worth)) return false;
        adds_up = worth.is_strict;
        mark(is_needed, member, true);
    }
    mark(is_needed, group, false);
    return adds_up ||
           refuse_package(loading, "scores that do not simply add up, in %.100s", group.name);
}

bool load_legacy_scores(struct loading *loading) {
    struct group samples = tests_under(loading, "sample");
    const struct setting *own;
    struct grader root;
    bool *is_needed = FFWD_TAKE(loading->arena, bool, loading->task->listed_tests);
    if (!is_needed) return FAULT_NO_MEMORY(loading->fault);
    if (!read_grader(loading, (struct group){.name = "", .is_test = true}, &root) ||
        !read_package_yaml(loading, "data/sample/testdata.yaml", &own))
        return false;
    if (!root.ignores_samples && strtod(setting_text_at(own, "accept_score"), NULL) != 0)
        return refuse_package(loading, "points for its samples");
    if (!root.ignores_samples && (root.stops_at_failure || !root.forgives))
        mark(is_needed, samples, true);
    return add_legacy_group(loading, tests_under(loading, "secret"), is_needed, 1);
}

/* The format 2025-09, whose groups are the folders of secret/ that have settings. */

struct scoring {
    const struct setting *settings; /* or NULL */
    const char *aggregation;
    double points; /* negative if they are unbounded */
};

static bool read_scoring(struct loading *loading, struct group group, struct scoring *scoring) {
    bool is_top = string_is(group.name, "secret");
    const char *path = string_format(loading->arena, "data/%s/test_group.yaml", group.name);
    if (!read_package_yaml(loading, path, &scoring->settings)) return false;
    const char *points = setting_text_at(scoring->settings, "max_score");
    scoring->aggregation = setting_text_at(scoring->settings, "score_aggregation");
    if (!*scoring->aggregation) scoring->aggregation = is_top ? "sum" : "pass-fail";
    if (!*points) points = is_top ? "100" : "unbounded";
    scoring->points = string_is(points, "unbounded") ? -1 : strtod(points, NULL);
    return true;
}

static void mark_required(struct loading *loading, struct scoring scoring, bool *is_needed) {
    struct strings names = {0};
    add_words_of(loading, setting_at(scoring.settings, "require_pass"), &names);
    for (size_t i = 0; i < names.count; i++) {
        struct group required = tests_under(loading, names.item[i]);
        mark(is_needed, required, true);
        /* A group passes only if those that it requires do. */
        const struct subtask *earlier =
            layout_subtask(&loading->task->layout, short_name(required));
        for (size_t test = 0; earlier && test < loading->task->listed_tests; test++)
            is_needed[test] |= loading->task->listed_test[test].in_group[earlier->number];
    }
}

static bool add_modern_group(struct loading *loading, struct group group, struct scoring scoring,
                             const bool *is_needed) {
    if (scoring.points < 0)
        return refuse_package(loading, "scores with no bound, in %.100s", group.name);
    if (!string_is(scoring.aggregation, "sum"))
        return add_subtask(loading, group, is_needed, scoring.points);
    for (size_t test = group.first; test < group.end; test++) {
        struct group one = {loading->task->listed_test[test].name, test, test + 1, true};
        if (!add_subtask(loading, one, is_needed,
                         scoring.points / (double)(group.end - group.first)))
            return false;
    }
    return true;
}

bool load_modern_scores(struct loading *loading) {
    struct group secret = tests_under(loading, "secret");
    struct group first = member_at(loading, secret, secret.first);
    struct scoring top;
    struct scoring own = {0};
    bool *is_needed = FFWD_TAKE(loading->arena, bool, loading->task->listed_tests);
    if (!is_needed) return FAULT_NO_MEMORY(loading->fault);
    if (!read_scoring(loading, secret, &top) ||
        (!first.is_test && !read_scoring(loading, first, &own)))
        return false;
    mark_required(loading, top, is_needed);
    if (!own.settings || string_is(top.aggregation, "pass-fail"))
        return add_modern_group(loading, secret, top, is_needed);
    if (!string_is(top.aggregation, "sum"))
        return refuse_package(loading, "scores that do not simply add up, in secret");
    for (size_t test = secret.first; test < secret.end;) {
        struct group group = member_at(loading, secret, test);
        test = group.end;
        if (!read_scoring(loading, group, &own)) return false;
        memset(is_needed, 0, loading->task->listed_tests);
        mark_required(loading, top, is_needed);
        mark_required(loading, own, is_needed);
        if (!add_modern_group(loading, group, own, is_needed)) return false;
    }
    return true;
}
