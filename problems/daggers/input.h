/* A Daggers input: its limits, its instance and its layout. */
#ifndef FFWD_PROBLEMS_DAGGERS_INPUT_H
#define FFWD_PROBLEMS_DAGGERS_INPUT_H

#include "ffwd/daggers.h"
#include "problems/steps.h"

#define DAGGERS_CONTEST_LENGTH 200000
#define DAGGERS_SMALL_LENGTH 2000

struct daggers {
    struct instance base;
    int64_t length;
    size_t count;
    uint32_t *shield;
    int32_t *seconds; /* once solved */
};

extern const struct layout daggers_layout;
extern const struct solver daggers_solver;
extern const struct validator daggers_validator;

#endif
