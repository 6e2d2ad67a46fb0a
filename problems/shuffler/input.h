/* A Shuffler input: its limits, its instance and its layout. */
#ifndef FFWD_PROBLEMS_SHUFFLER_INPUT_H
#define FFWD_PROBLEMS_SHUFFLER_INPUT_H

#include "ffwd/shuffler.h"
#include "problems/steps.h"

#define SHUFFLER_CONTEST_COUNT 100000
#define SHUFFLER_CONTEST_INDEX INT64_C(1000000000000)

struct shuffler {
    struct instance base;
    size_t key_count;
    size_t query_count;
    int64_t *key;
    int64_t *query; /* solving replaces each x by S[x] */
};

extern const struct layout shuffler_layout;
extern const struct solver shuffler_solver;
extern const struct validator shuffler_validator;

#endif
