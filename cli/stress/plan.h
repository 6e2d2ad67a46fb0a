/* Which input each run gets. It depends on the options alone, never on timing or on --jobs. */
#ifndef FFWD_CLI_STRESS_PLAN_H
#define FFWD_CLI_STRESS_PLAN_H

#include "problems/problem.h"

enum { MOST_SAMPLES = 16 };

/* A generated input, a sample, or the replayed file. */
struct origin {
    const struct family *family; /* NULL unless it is generated */
    int64_t size;
    uint64_t seed;
    int sample; /* from 1; 0 for the replayed file */
};

struct plan {
    const struct problem *problem;
    int64_t runs;
    int64_t size;
    uint64_t seed;
    /* The inputs that come before the generated ones. */
    int given;
    struct origin given_origin[MOST_SAMPLES];
    struct draft given_draft[MOST_SAMPLES];
};

/* Starts the plan with the samples that are within its size. */
bool plan_add_samples(struct plan *plan, struct fault *fault);
/* Makes it the plan's only input. */
bool plan_add_file(struct plan *plan, const char *file, struct fault *fault);
void plan_close(struct plan *plan);

struct origin plan_origin(const struct plan *plan, int64_t run);
/* Opens and fills the draft, which the caller closes whatever the result. */
bool plan_draft(const struct plan *plan, int64_t run, struct draft *draft, struct fault *fault);

#endif
