/* The entry point of an input validator. The build defines VALIDATOR as one problem's. */
#include "problems/steps.h"
#include "text/strict.h"

extern const struct validator VALIDATOR;

enum { INPUT_VALID = 42, INPUT_INVALID = 43 };

int main(void) {
    struct fault fault;
    struct instance *instance = instance_read(VALIDATOR.layout, source_file(STREAM_INPUT),
                                              &reading_strict, SCOPE_CONTEST, &fault);
    bool valid = instance && VALIDATOR.check(instance, &fault);
    instance_free(instance);
    if (valid) return INPUT_VALID;
    (void)fprintf(stderr, "%" PRId64 ":%" PRId64 ": %s\n", fault.at.line, fault.at.column,
                  fault.message);
    return fault.blame == BLAME_INPUT ? INPUT_INVALID : 2;
}
