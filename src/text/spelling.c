/* Finds the nearest word by edit distance. */
#include "text/spelling.h"

#include <ctype.h>

enum { LONGEST_COMPARED = 40, EDIT_COST = 2, CASE_COST = 1 };

static int replacement_cost(char from, char to) {
    if (from == to) return 0;
    return tolower((unsigned char)from) == tolower((unsigned char)to) ? CASE_COST : EDIT_COST;
}

/* An edit inserts, deletes or replaces a letter, or swaps two neighbours. */
static int edit_distance(const char *typed, const char *name) {
    int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    int rows = (int)FFWD_MIN(strlen(typed), LONGEST_COMPARED);
    int columns = (int)FFWD_MIN(strlen(name), LONGEST_COMPARED);
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            cost[i][j] = EDIT_COST * (i + j);
            if (i == 0 || j == 0) continue;
            int resized = FFWD_MIN(cost[i - 1][j], cost[i][j - 1]) + EDIT_COST;
            int replaced = cost[i - 1][j - 1] + replacement_cost(typed[i - 1], name[j - 1]);
            cost[i][j] = FFWD_MIN(resized, replaced);
            if (i == 1 || j == 1) continue;
            bool is_swap = typed[i - 1] == name[j - 2] && typed[i - 2] == name[j - 1];
            if (is_swap) cost[i][j] = FFWD_MIN(cost[i][j], cost[i - 2][j - 2] + EDIT_COST);
        }
    }
    return cost[rows][columns];
}

/* NULL unless some other name is nearer than `too_far`. */
static const char *nearest_within(const char *typed, const char *const *names, int too_far) {
    const char *nearest = NULL;
    for (; names && *names; names++) {
        int distance = edit_distance(typed, *names);
        if (distance >= too_far || distance == 0) continue;
        too_far = distance;
        nearest = *names;
    }
    return nearest;
}

const char *spelling_hint(struct ffwd_arena *arena, const char *typed, const char *const *names) {
    int edits = 1 + (int)(strlen(typed) / 4);
    const char *nearest = nearest_within(typed, names, edits * EDIT_COST + 1);
    return nearest ? string_format(arena, " (did you mean '%s'?)", nearest) : "";
}

const char *nearest_name(const char *typed, const char *const *names) {
    const char *nearest = nearest_within(typed, names, INT32_MAX);
    return nearest ? nearest : names[0];
}
