/* The parts of the Daggers problem. */
#ifndef FFWD_PROBLEMS_DAGGERS_DAGGERS_H
#define FFWD_PROBLEMS_DAGGERS_DAGGERS_H

#include "ffwd/daggers.h"
#include "task/problem.h"

struct daggers {
    struct instance base;
    int64_t length;
    size_t count;
    uint32_t *shield;
    int32_t
        *seconds; /* once solved; they replace the shields, unless it was read to be looked at */
};

extern const struct problem daggers_problem;
extern const struct solver daggers_solver;
extern const struct question daggers_questions[];
extern const struct explainer daggers_explainer, daggers_method;
extern const struct family daggers_families[];

simplifier daggers_simplify;
/* A run stands on each shield once at most, and any two jumps gain more than the period. */
size_t daggers_most_throws(const struct daggers *daggers, int64_t level);

/* The fields of input.layout. */
enum { LENGTH, SHIELDS = 2 };

FFWD_INLINE int64_t *length_of(const struct input *input) {
    return input_field(input, LENGTH)->value;
}

FFWD_INLINE struct column *shields_of(const struct input *input) {
    return input_field(input, SHIELDS);
}

#endif
