/* The parts of the Shuffler problem. */
#ifndef FFWD_PROBLEMS_SHUFFLER_SHUFFLER_H
#define FFWD_PROBLEMS_SHUFFLER_SHUFFLER_H

#include "engines/shuffler/values.h"
#include "ffwd/shuffler.h"
#include "task/problem.h"

struct shuffler {
    struct instance base;
    size_t key_count;
    size_t query_count;
    int64_t *key; /* solving overwrites both of these */
    int64_t *query;
    struct ffwd_values values; /* once solved */
};

extern const struct problem shuffler_problem;
extern const struct solver shuffler_solver;
extern const struct question shuffler_questions[];
extern const struct explainer shuffler_explainer, shuffler_method;
extern const struct family shuffler_families[];

simplifier shuffler_simplify;
/* The library's handle for an instance, or NULL on a fault. */
ffwd_shuffler *shuffler_open(const struct instance *instance, struct fault *fault);

/* The fields of input.layout. */
enum { KEY_COUNT, KEY = 2, QUERIES };

FFWD_INLINE struct column *key_of(const struct input *input) {
    return input_field(input, KEY);
}

FFWD_INLINE struct column *queries_of(const struct input *input) {
    return input_field(input, QUERIES);
}

#endif
