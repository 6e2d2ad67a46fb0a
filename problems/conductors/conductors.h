/* The parts of the Conductors problem. */
#ifndef FFWD_PROBLEMS_CONDUCTORS_CONDUCTORS_H
#define FFWD_PROBLEMS_CONDUCTORS_CONDUCTORS_H

#include "engines/conductors/last.h"
#include "ffwd/conductors.h"
#include "task/problem.h"

struct conductors {
    struct instance base;
    int64_t compartments;
    size_t count;
    uint32_t *pace;
    struct ffwd_numbering numbering; /* once solved */
};

extern const struct problem conductors_problem;
extern const struct solver conductors_solver;
extern const struct question conductors_questions[];
extern const struct explainer conductors_explainer, conductors_method;
extern const struct family conductors_families[];

simplifier conductors_simplify;
/* The library's handle for an instance, or NULL on a fault. */
ffwd_conductors *conductors_open(const struct instance *instance, struct fault *fault);

/* The fields of input.layout. */
enum { COMPARTMENTS, CONDUCTORS, PACES };

FFWD_INLINE int64_t *compartments_of(const struct input *input) {
    return input_field(input, COMPARTMENTS)->value;
}

FFWD_INLINE struct column *paces_of(const struct input *input) {
    return input_field(input, PACES);
}

#endif
