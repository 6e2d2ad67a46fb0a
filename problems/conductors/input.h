/* A Conductors input: its limits, its instance and its layout. */
#ifndef FFWD_PROBLEMS_CONDUCTORS_INPUT_H
#define FFWD_PROBLEMS_CONDUCTORS_INPUT_H

#include "ffwd/conductors.h"
#include "problems/steps.h"

#define CONDUCTORS_CONTEST_COMPARTMENTS INT64_C(20000000000000)
#define CONDUCTORS_CONTEST_COUNT 100000
#define CONDUCTORS_CONTEST_PACE 100000

struct conductors {
    struct instance base;
    int64_t compartments;
    size_t count;
    uint32_t *pace;
    int64_t *last; /* once solved */
};

extern const struct layout conductors_layout;
extern const struct solver conductors_solver;
extern const struct validator conductors_validator;

#endif
