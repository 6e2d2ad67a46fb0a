#include "problems/problem.h"

#include "text/strict.h"
#include "text/tolerant.h"

#include <string.h>

const struct problem *problem_named(const char *name) {
    for (const struct problem *const *problem = problems; *problem; problem++)
        if (strcmp((*problem)->name, name) == 0) return *problem;
    return NULL;
}

bool problem_validate(const struct problem *problem, struct source source, enum scope scope,
                      struct fault *fault) {
    struct instance *instance =
        instance_read(problem->validator->layout, source, &reading_strict, scope, fault);
    bool valid = instance && problem->validator->check(instance, fault);
    instance_free(instance);
    return valid;
}

bool problem_answer(const struct problem *problem, struct source input, struct text *answer,
                    struct fault *fault) {
    struct instance *instance =
        instance_read(problem->solver->layout, input, &reading_tolerant, SCOPE_PRODUCT, fault);
    bool solved = instance && problem->solver->solve(instance, fault);
    struct writer out;
    writer_open_text(&out, answer);
    if (solved) problem->solver->print(instance, &out);
    instance_free(instance);
    return solved && writer_close(&out, fault);
}
