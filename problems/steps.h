/* The steps from an input to its answer: read, check, solve, print. They work on an instance,
 * which is each problem's own struct. */
#ifndef FFWD_PROBLEMS_STEPS_H
#define FFWD_PROBLEMS_STEPS_H

#include "lib/arena.h"
#include "text/reader.h"
#include "text/writer.h"

/* Which limits an input is held to. */
enum scope {
    SCOPE_PRODUCT,   /* all that the library can solve */
    SCOPE_QUESTIONS, /* the same, but an input need not ask anything itself */
    SCOPE_CONTEST,
    SCOPE_SMALL /* the contest's small subtask, where there is one */
};

/* The first member of every instance. */
struct instance {
    struct ffwd_arena arena;
};

struct layout {
    size_t instance_size;
    /* Holds each number to its own range. */
    bool (*read)(struct reader *in, enum scope scope, struct instance *instance);
};

struct solver {
    const struct layout *layout;
    /* Refuses what the library refuses: that covers the rules between numbers. */
    bool (*solve)(struct instance *instance, struct fault *fault);
    void (*print)(const struct instance *instance, struct writer *out);
};

struct validator {
    const struct layout *layout;
    /* The contest's rules between numbers. A fault has its place in the exact layout. */
    bool (*check)(const struct instance *instance, struct fault *fault);
};

/* Returns NULL on a fault. */
struct instance *instance_read(const struct layout *layout, struct source source,
                               const struct reading *reading, enum scope scope,
                               struct fault *fault);
void instance_free(struct instance *instance);

#endif
