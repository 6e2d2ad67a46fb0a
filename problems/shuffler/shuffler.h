/* The parts of the Shuffler problem. */
#ifndef FFWD_PROBLEMS_SHUFFLER_SHUFFLER_H
#define FFWD_PROBLEMS_SHUFFLER_SHUFFLER_H

#include "problems/problem.h"
#include "problems/shuffler/input.h"

extern const struct problem shuffler_problem;
extern const struct question shuffler_questions[];
extern const struct explainer shuffler_explainer;
extern const struct family shuffler_families[];

enum move shuffler_simplify(struct draft *draft, size_t move);
/* The library's handle for an instance, or NULL on a fault. */
ffwd_shuffler *shuffler_open(const struct instance *instance, struct fault *fault);

#endif
