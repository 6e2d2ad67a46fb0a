/* Takes an instance through reading, solving and printing. */
#include "run/solver.h"

#include "os/threads.h"

#include <stdlib.h>

struct instance *instance_read(const struct solver *solver, struct source source,
                               enum purpose purpose, int threads, struct fault *fault) {
    struct number_reader in;
    numbers_open(&in, source, threads, fault);
    struct instance *instance = calloc(1, solver->instance_size);
    bool well = instance ? solver->read(&in, purpose, instance) : FAULT_NO_MEMORY(fault);
    if (numbers_close(&in, well) && instance && (!instance->arena.failed || FAULT_NO_MEMORY(fault)))
        return instance;
    instance_free(instance);
    return NULL;
}

void instance_free(struct instance *instance) {
    if (instance) ffwd_arena_close(&instance->arena);
    free(instance);
}

bool solver_answer(const struct solver *solver, struct source input, struct writer *out,
                   struct fault *fault) {
    struct ffwd_team team;
    ffwd_team_open(&team);
    struct instance *instance = instance_read(solver, input, TO_SOLVE, out->threads, fault);
    ffwd_error error;
    bool solved =
        instance &&
        fault_unless_ok(fault, BLAME_INPUT, solver->solve(instance, out->threads, &error), &error);
    if (solved) solver->print(instance, out);
    ffwd_team_close(&team);
    instance_free(instance);
    return solved;
}

bool solver_answer_text(const struct solver *solver, struct source input, struct buffer *answer,
                        struct fault *fault) {
    struct writer out;
    writer_open_buffer(&out, answer);
    return solver_answer(solver, input, &out, fault) && writer_close(&out, fault);
}
