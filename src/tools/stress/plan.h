/* Which input each run gets. It depends on the options alone, never on timing or on --jobs. */
#ifndef FFWD_TOOLS_STRESS_PLAN_H
#define FFWD_TOOLS_STRESS_PLAN_H

#include "task/suite.h"

enum { SMALL_SIZE = 24 };

/* Where the inputs come from, once the given ones have been run. */
enum supply { SUPPLY_FAMILIES, SUPPLY_GENERATOR, SUPPLY_EVERY_INPUT, SUPPLY_NOTHING };

/* A given input, a family's, or else one from the plan's other supply. */
struct origin {
    const struct test *given;
    struct recipe recipe;
};

struct plan {
    const struct task *task;
    enum supply supply;
    const struct subtask *subtask; /* or NULL */
    const struct family *family;   /* the only one to use, or NULL */
    int64_t runs;
    int64_t size;
    uint64_t seed;
    struct suite given; /* the inputs that come first: samples, or a user's files */
};

/* Gives it the samples that are within its size and its subtask. */
bool plan_add_samples(struct plan *plan, struct fault *fault);
struct origin plan_origin(const struct plan *plan, int64_t run);
/* A random number that is the same whenever the plan is. */
uint64_t seed_for_run(const struct plan *plan, int64_t step);

#endif
