/* A second look at C or C++ that failed: built with sanitizers, on the failing input. */
#ifndef FFWD_RUN_SANITIZE_H
#define FFWD_RUN_SANITIZE_H

#include "run/diagnosis.h"
#include "run/runner.h"

FFWD_INLINE bool can_sanitize(const struct program *program) {
    return program->language && program->language->sanitizers;
}

/* Gives a program that is planned, and not yet built, the sanitizers and the room that they need.
 */
void add_sanitizers(struct workspace *workspace, struct program *program);
/* Finds the fault and its line in what such a program wrote. */
void diagnose(const struct errors *errors, const char *path, struct diagnosis *diagnosis);

/* Plans a twin of the program at `words`, with sanitizers, and begins to build it aside. */
bool sanitize_begin(struct runner *runner, struct program *twin, const char *const *words,
                    struct fault *fault);
/* Runs the twin on a failure's input, and fills in what they find. If they cannot be had, or find
 * nothing, that is no fault. */
bool sanitize(struct runner *runner, const struct program *twin, const struct rules *rules,
              const struct trial *failed, struct diagnosis *diagnosis, struct fault *fault);

#endif
