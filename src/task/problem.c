/* Finds a built-in problem in the list that the build writes. */
#include "task/problem.h"

#include "base/strings.h"

const struct problem *problem_named(const char *name) {
    const struct problem *const *problem = problems;
    while (*problem && !string_is((*problem)->name, name)) problem++;
    return *problem;
}
