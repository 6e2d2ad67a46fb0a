/* The parts of the Conductors problem. */
#ifndef FFWD_PROBLEMS_CONDUCTORS_CONDUCTORS_H
#define FFWD_PROBLEMS_CONDUCTORS_CONDUCTORS_H

#include "problems/conductors/input.h"
#include "problems/problem.h"

extern const struct problem conductors_problem;
extern const struct question conductors_questions[];
extern const struct explainer conductors_explainer;
extern const struct family conductors_families[];

enum move conductors_simplify(struct draft *draft, size_t move);
/* The library's handle for an instance, or NULL on a fault. */
ffwd_conductors *conductors_open(const struct instance *instance, struct fault *fault);

#endif
