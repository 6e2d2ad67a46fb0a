/* Sorts a package's tests into the groups that carry its points. */
#include "tools/package/package.h"

const struct subtask *group_subtask(const struct package *package, int group) {
    const struct subtask *subtask = package->scored ? package->task->layout.subtasks : NULL;
    while (subtask && (int)subtask->number + 1 != group) subtask = subtask->next;
    return subtask;
}

int group_points(const struct package *package, int group) {
    const struct subtask *subtask = group_subtask(package, group);
    if (subtask) return subtask->points;
    return package->scored ? points_outside_subtasks(&package->task->layout) : 100;
}

bool group_has(const struct package *package, int group, const struct test *test) {
    const struct subtask *subtask = group_subtask(package, group);
    return !subtask || test->in_subtask[subtask->number];
}

int first_group_of(const struct package *package, const struct test *test) {
    int group = 1;
    while (!group_has(package, group, test)) group++;
    return group;
}

bool group_depends(const struct package *package, int group, int earlier) {
    return package->depends[(group - 1) * package->groups + earlier - 1];
}

bool group_lists(const struct package *package, int group, const struct test *test) {
    if (test->sample || !group_has(package, group, test)) return false;
    for (int earlier = 1; earlier < group; earlier++)
        if (group_depends(package, group, earlier) && group_has(package, earlier, test))
            return false;
    return true;
}

static bool lists_any(const struct package *package, int group) {
    for (size_t i = 0; i < package->suite.count; i++)
        if (group_lists(package, group, &package->suite.test[i])) return true;
    return false;
}

static bool is_within(const struct package *package, int inner, int outer) {
    for (size_t i = 0; i < package->suite.count; i++) {
        const struct test *test = &package->suite.test[i];
        if (!test->sample && group_has(package, inner, test) && !group_has(package, outer, test))
            return false;
    }
    return true;
}

static int count_groups(const struct package *package) {
    if (!package->scored) return 1;
    int subtasks = (int)package->task->layout.subtask_count;
    bool has_rest = points_outside_subtasks(&package->task->layout) > 0;
    for (size_t i = 0; i < package->suite.count; i++) {
        const struct test *test = &package->suite.test[i];
        if (!test->sample && first_group_of(package, test) > subtasks) has_rest = true;
    }
    return subtasks + has_rest;
}

/* A judge wants a test of its own in every group, so no dependency may take the last one away. */
bool package_form_groups(struct package *package) {
    int groups = package->groups = count_groups(package);
    package->depends = FFWD_TAKE(package->arena, bool, (size_t)groups *(size_t)groups);
    if (!package->depends) return FAULT_NO_MEMORY(package->fault);
    for (int group = 1; group <= groups; group++) {
        if (!lists_any(package, group))
            return FAULT(package->fault, BLAME_CALL,
                         "the subtask %.100s has no test; 'ffwd prepare' writes some",
                         group_subtask(package, group)->name);
        for (int earlier = 1; earlier < group; earlier++) {
            bool *depends = &package->depends[(group - 1) * groups + earlier - 1];
            *depends = is_within(package, earlier, group);
            if (!lists_any(package, group)) *depends = false;
        }
    }
    return true;
}
