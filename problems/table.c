#include "base/strings.h"
#include "problems/conductors/conductors.h"
#include "problems/daggers/daggers.h"
#include "problems/shuffler/shuffler.h"

const struct problem *const problems[] = {&daggers_problem, &conductors_problem, &shuffler_problem,
                                          NULL};

const struct problem *problem_named(const char *name) {
    const struct problem *const *problem = problems;
    while (*problem && !string_is((*problem)->name, name)) problem++;
    return *problem;
}
