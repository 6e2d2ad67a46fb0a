/* A second look at C or C++ that failed: built with sanitizers, on the failing input. */
#ifndef FFWD_RUN_SANITIZE_H
#define FFWD_RUN_SANITIZE_H

#include "run/diagnosis.h"
#include "run/runner.h"

/* Fills in what they find. If they cannot be had, or find nothing, that is no fault. */
bool sanitize(struct runner *runner, const char *const *words, const struct buffer *input,
              struct diagnosis *diagnosis, struct fault *fault);

#endif
