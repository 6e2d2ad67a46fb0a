/* Builds run side by side, on the workspace's workers. One that does not go well is no fault: the
 * program's state says so. */
#ifndef FFWD_RUN_BUILD_H
#define FFWD_RUN_BUILD_H

#include "run/program.h"

/* Waits only for a free worker. The program must stay where it is until its build is over. */
bool build_begin(struct workspace *workspace, struct program *program, struct fault *fault);
/* Waits for all that were begun so. */
bool builds_await(struct workspace *workspace, struct fault *fault);
/* Both of those, for an array. */
bool programs_build(struct workspace *workspace, struct program *programs, size_t count,
                    struct fault *fault);

/* One build may go on beside everything else, on the spare worker. */
bool build_begin_aside(struct workspace *workspace, struct program *program, struct fault *fault);
bool build_await_aside(struct workspace *workspace, struct fault *fault);
/* Whoever else waits for the pool hands over what that worker reports. */
bool build_record(struct workspace *workspace, int worker, const struct outcome *outcome,
                  const struct buffer *output);

/* What a quick command prints, or "" if it fails. Each is asked only once. */
const char *ask_tool(struct workspace *workspace, const char *const *command);

/* Its language's flags for sanitizers, and one that fills new variables if the compiler has it. */
const char *sanitizer_flags(struct workspace *workspace, const struct program *program);

#endif
