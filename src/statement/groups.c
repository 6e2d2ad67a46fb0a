/* Finds the subtasks and test sets, whose bounds hold for only some of the tests. */
#include "statement/facts.h"

#include <stdlib.h>

enum { MOST_POINTS = 100 };

/* 0 if the statement does not say how its tests are numbered. */
static long count_tests(const struct sentences *sentences) {
    for (int i = 0; i < sentences->count; i++) {
        const char *last = look_up(sentences->wording, "last test", sentences->sentence[i].source);
        if (last) return strtol(last, NULL, 10);
    }
    return 0;
}

/* They are given, or are its share of the numbered tests, or else one for each of its tests. */
static int points_in(const struct sentences *sentences, const char *marked) {
    const char *points = strstr(marked, "{points ");
    const char *tests = strstr(marked, "{tests ");
    if (points) return (int)FFWD_MIN(strtol(points + strlen("{points "), NULL, 10), MOST_POINTS);
    if (!tests) return 0;
    char *end;
    long first = strtol(tests + strlen("{tests "), &end, 10);
    long last = strtol(end, NULL, 10);
    if (first > last || last - first >= MOST_POINTS) return 0;
    long all = count_tests(sentences);
    return (int)(last <= all && all > 0 ? (last - first + 1) * MOST_POINTS / all
                                        : last - first + 1);
}

static int add_group(struct facts *facts, int points) {
    facts->is_cut |= facts->groups == MOST_GROUPS;
    if (facts->groups < MOST_GROUPS) facts->groups++;
    facts->points[facts->groups] = FFWD_MAX(points, 1);
    return facts->groups;
}

/* A heading's group lasts to the next heading, or to the end of its section. */
void read_groups(struct facts *facts) {
    const struct sentences *sentences = facts->sentences;
    int headed = 0;
    for (int i = 0; i < sentences->count; i++) {
        const struct sentence *sentence = &sentences->sentence[i];
        if (i > 0 && sentence->section != sentence[-1].section) headed = 0;
        if (sentence->section == LEGEND || sentence->section == OUTPUT) continue;
        if (facts->of[i].declares) {
            headed = 0;
            continue;
        }
        bool is_heading = strstr(sentence->marked, "{group}");
        bool may_be_group = is_heading || sentence->has_comparison;
        int points = may_be_group ? points_in(sentences, sentence->marked) : 0;
        if (is_heading) headed = add_group(facts, points);
        facts->of[i].group = headed;
        if (headed || !sentence->has_comparison) continue;
        if (points > 0 || sentence->section == SCORING)
            facts->of[i].group = add_group(facts, points);
    }
}
