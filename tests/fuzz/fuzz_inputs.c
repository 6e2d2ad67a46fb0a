/* A libFuzzer target for the two readers, on the built-in problems. The first byte chooses the
 * problem and the size of a read. However the bytes arrive, and on any back end, the result must
 * be the same. */
#include "kernels/backend.h"
#include "layout/read.h"
#include "task/task.h"
#include "tests/pieces.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

struct result {
    bool solved;
    struct fault fault;
    struct buffer answer;
};

static void require(bool condition) {
    if (!condition) abort();
}

/* Only an input within the contest's limits is solved, which keeps each run short. */
static struct result read_on(int backend, const struct solver *solver, struct source source,
                             bool solves) {
    struct result result = {0};
    ffwd_backend_force(ffwd_backend_at(backend) ? ffwd_backend_at(backend) : &ffwd_portable);
    struct instance *instance =
        solves ? NULL : instance_read(solver, source, TO_SOLVE, 1, &result.fault);
    result.solved = solves ? solver_answer_text(solver, source, &result.answer, &result.fault)
                           : instance != NULL;
    instance_free(instance);
    return result;
}

static void require_same(const struct result *first, struct result other) {
    require(first->solved == other.solved &&
            (!other.answer.bytes || strcmp(first->answer.bytes, other.answer.bytes) == 0));
    require(strcmp(first->fault.message, other.fault.message) == 0);
    require(first->fault.at.line == other.fault.at.line &&
            first->fault.at.column == other.fault.at.column);
    buffer_free(&other.answer);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static struct task tasks[3];
    if (size == 0) return 0;
    struct fault fault;
    struct task *task = &tasks[data[0] % 3];
    if (!task->functions) require(task_open_problem(task, problems[data[0] % 3], &fault));
    struct source whole = source_memory((const char *)data + 1, size - 1);
    struct pieces pieces = {whole, data[0] / 3U % 16 + 1};

    struct input input;
    require(input_open(&input, &task->layout));
    bool valid = input_read(&input, whole, READ_ANY_BLANKS, (struct bounds){0}, &fault);
    input_close(&input);
    require(layout_validate(&task->layout, source_in_pieces(&pieces), (struct bounds){0}, &fault)
                ? valid
                : fault.at.line > 0);

    const struct solver *solver = task->functions->solver;
    struct result result = read_on(0, solver, whole, valid);
    require(result.solved || !valid);
    require_same(&result, read_on(1, solver, whole, valid));
    require_same(&result, read_on(2, solver, source_in_pieces(&pieces), valid));
    for (const char *at = result.fault.message; *at; at++) require(*at >= ' ' && *at <= '~');
    buffer_free(&result.answer);
    return 0;
}
