/* From an input to its answer, at full speed: read, solve, print. The steps work on an instance,
 * which is each problem's own struct, within the library's limits and not the contest's. */
#ifndef FFWD_RUN_SOLVER_H
#define FFWD_RUN_SOLVER_H

#include "base/arena.h"
#include "base/check.h"
#include "text/numbers.h"
#include "text/writer.h"

/* The first member of every instance. */
struct instance {
    struct ffwd_arena arena;
};

/* To be asked about or drawn, an input need not ask anything itself. */
enum purpose { TO_SOLVE, TO_LOOK_AT };

struct solver {
    size_t instance_size;
    /* Holds each number to its own range. The arena tells whether memory ran out. */
    bool (*read)(struct number_reader *in, enum purpose purpose, struct instance *instance);
    /* Refuses what the library refuses: that covers the rules between numbers. */
    ffwd_status (*solve)(struct instance *instance, int threads, ffwd_error *error);
    void (*print)(const struct instance *instance, struct writer *out);
};

/* Returns NULL on a fault. */
struct instance *instance_read(const struct solver *solver, struct source source,
                               enum purpose purpose, int threads, struct fault *fault);
void instance_free(struct instance *instance);
/* Prints nothing on a fault. It uses the writer's threads. */
bool solver_answer(const struct solver *solver, struct source input, struct writer *out,
                   struct fault *fault);
/* The same into memory. */
bool solver_answer_text(const struct solver *solver, struct source input, struct buffer *answer,
                        struct fault *fault);

#endif
