/* A libFuzzer target for the reader and every layout. The first byte chooses the problem and the
 * size of a read. However the bytes arrive, and on either twin, the result must be the same. */
#include "problems/conductors/input.h"
#include "problems/daggers/input.h"
#include "problems/shuffler/input.h"
#include "text/prose.h"
#include "text/strict.h"
#include "text/tolerant.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

struct result {
    bool solved;
    struct fault fault;
    struct text answer;
};

static void require(bool condition) {
    if (!condition) abort();
}

/* The contest's limits keep each run short. */
static struct result solve(const struct solver *solver, struct source source, bool vectors) {
    static struct reader in;
    static struct writer out;
    struct result result = {0};
    struct instance *instance = calloc(1, solver->layout->instance_size);
    require(instance);
    reader_open(&in, source, &reading_tolerant, &result.fault);
    in.vectors &= vectors;
    result.solved = reader_close(&in, solver->layout->read(&in, SCOPE_CONTEST, instance)) &&
                    solver->solve(instance, &result.fault);
    writer_open_text(&out, &result.answer);
    out.vectors &= vectors;
    if (result.solved) solver->print(instance, &out);
    require(writer_close(&out, &result.fault));
    instance_free(instance);
    return result;
}

static void require_same(const struct result *first, struct result other) {
    require(first->solved == other.solved && strcmp(first->answer.bytes, other.answer.bytes) == 0);
    require(strcmp(first->fault.message, other.fault.message) == 0);
    require(first->fault.at.line == other.fault.at.line &&
            first->fault.at.column == other.fault.at.column);
    text_free(&other.answer);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const struct solver *const solvers[] = {&daggers_solver, &conductors_solver,
                                                   &shuffler_solver};
    static const struct validator *const validators[] = {&daggers_validator, &conductors_validator,
                                                         &shuffler_validator};
    if (size == 0) return 0;
    const struct solver *solver = solvers[data[0] % 3];
    struct source whole = source_memory((const char *)data + 1, size - 1);
    struct source pieces = whole;
    pieces.step = data[0] / 3U % 16 + 1;

    struct result result = solve(solver, whole, true);
    require_same(&result, solve(solver, whole, false));
    require_same(&result, solve(solver, pieces, true));
    for (const char *at = result.fault.message; *at; at++) require(*at >= ' ' && *at <= '~');

    struct fault fault;
    struct instance *strict =
        instance_read(solver->layout, pieces, &reading_strict, SCOPE_CONTEST, &fault);
    require(strict && validators[data[0] % 3]->check(strict, &fault) ? result.solved
                                                                     : fault.at.line > 0);
    instance_free(strict);
    struct instance *lax =
        instance_read(solver->layout, whole, &reading_ignoring_tail, SCOPE_CONTEST, &fault);
    require(lax || !result.solved);
    instance_free(lax);
    text_free(&result.answer);
    return 0;
}
