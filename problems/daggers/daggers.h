/* The parts of the Daggers problem. */
#ifndef FFWD_PROBLEMS_DAGGERS_DAGGERS_H
#define FFWD_PROBLEMS_DAGGERS_DAGGERS_H

#include "problems/daggers/input.h"
#include "problems/problem.h"

extern const struct problem daggers_problem;
extern const struct question daggers_questions[];
extern const struct explainer daggers_explainer;
extern const struct family daggers_families[];

enum move daggers_simplify(struct draft *draft, size_t move);
/* A run stands on each shield once at most, and any two jumps gain more than the period. */
size_t daggers_most_throws(const struct daggers *daggers, int64_t level);

#endif
