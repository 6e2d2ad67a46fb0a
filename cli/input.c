#include "cli/input.h"

#include "text/tolerant.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static bool is_standard_input(const char *file) {
    return !file || strcmp(file, "-") == 0;
}

const char *input_name(const char *file) {
    return is_standard_input(file) ? "<stdin>" : file;
}

int input_open(const char *file, struct fault *fault) {
    int descriptor = is_standard_input(file) ? STDIN_FILENO : open(file, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) fault_describe(fault, BLAME_SYSTEM, "cannot open: %s", strerror(errno));
    return descriptor;
}

void input_close(int descriptor) {
    if (descriptor > STDIN_FILENO) (void)close(descriptor);
}

struct instance *input_read(const struct problem *problem, const char *file, enum scope scope,
                            struct fault *fault) {
    int descriptor = input_open(file, fault);
    if (descriptor < 0) return NULL;
    struct instance *instance = instance_read(problem->solver->layout, source_file(descriptor),
                                              &reading_tolerant, scope, fault);
    input_close(descriptor);
    return instance;
}
