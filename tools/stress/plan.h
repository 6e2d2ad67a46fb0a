/* Which input each run gets. It depends on the options alone, never on timing or on --jobs. */
#ifndef FFWD_TOOLS_STRESS_PLAN_H
#define FFWD_TOOLS_STRESS_PLAN_H

#include "problems/task.h"

enum { SMALL_SIZE = 24 };

/* A sample, or a user's file. Its text is in the exact layout. */
struct given {
    const char *file; /* "-" for standard input; NULL for a sample */
    int sample;       /* from 1 */
    struct buffer text;
};

/* A given input, a family's, or else the user's generator's. */
struct origin {
    const struct given *given;
    struct recipe recipe;
};

struct plan {
    const struct task *task;
    const struct family *family; /* the only one to use, or NULL */
    bool has_generator;
    int64_t runs;
    int64_t size;
    uint64_t seed;
    struct given *given; /* the inputs that come first; the plan's own */
    size_t givens;
};

/* Adds the samples that are within the plan's size and subtask. */
bool plan_add_samples(struct plan *plan, struct fault *fault);
/* Takes over the text. The plan then runs just such files. */
bool plan_add_file(struct plan *plan, const char *file, struct buffer text, struct fault *fault);
void plan_close(struct plan *plan);
struct origin plan_origin(const struct plan *plan, int64_t run);

#endif
