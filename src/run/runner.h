/* Does a scheduler's jobs with real processes. */
#ifndef FFWD_RUN_RUNNER_H
#define FFWD_RUN_RUNNER_H

#include "run/program.h"
#include "run/scheduler.h"

struct runner {
    struct workspace workspace;
    struct program helper[ROLES]; /* all but the program under test */
    /* The files that programs use in place of the standard streams; either may be NULL. */
    const char *input_file;
    const char *output_file;
    void (*show)(const struct progress *progress); /* or NULL; it gets NULL at the end */
    double deadline; /* by os_seconds, at which a scheduler is out of time; or 0 */
    /* Each worker's, for a program and for its interactor. Empty between runs; NULL until needed.
     */
    const char *folder[OS_MOST_WORKERS][SPEAKERS];
};

/* What becomes of a program that cannot be started. */
enum start_failure {
    START_FAILURE_IS_A_FAULT,
    START_FAILURE_IS_A_CRASH /* so that in a class it costs only its own row */
};

/* Runs until the scheduler is done. Its trials number the programs. */
bool runner_run(struct runner *runner, struct scheduler *scheduler, const struct program *programs,
                enum start_failure start_failure);

#endif
