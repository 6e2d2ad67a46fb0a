/* The entry point of a submission. The build defines SOLVER as one problem's solver. */
#include "problems/steps.h"
#include "text/tolerant.h"

extern const struct solver SOLVER;

/* Not inlined, so that the writer's block reuses the stack pages of the reader's. */
__attribute__((noinline)) static bool print_answer(const struct instance *instance,
                                                   struct fault *fault) {
    struct writer out;
    writer_open(&out, STREAM_OUTPUT);
    SOLVER.print(instance, &out);
    return writer_close(&out, fault);
}

int main(void) {
    struct fault fault;
    struct instance *instance = instance_read(SOLVER.layout, source_file(STREAM_INPUT),
                                              &reading_ignoring_tail, SCOPE_PRODUCT, &fault);
    bool done = instance && SOLVER.solve(instance, &fault) && print_answer(instance, &fault);
    instance_free(instance);
    if (done) return 0;
    (void)fprintf(stderr, "%s\n", fault.message);
    return fault.blame == BLAME_INPUT ? 1 : 2;
}
