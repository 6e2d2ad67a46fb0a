/* Does a court's jobs with real processes. */
#ifndef FFWD_TOOLS_RUN_DRIVE_H
#define FFWD_TOOLS_RUN_DRIVE_H

#include "tools/run/court.h"
#include "tools/run/program.h"

struct cast {
    struct workshop *workshop;
    const struct program *programs; /* that the trials number */
    struct program helper[ROLES];
    /* For a class: each run has an empty folder, and one that cannot start costs only itself. */
    bool is_grading;
    void (*show)(const struct progress *progress); /* or NULL; it gets NULL at the end */
};

/* Builds the reference, generator and checker that have a path, and notes them in the rules. */
bool cast_helpers(struct cast *cast, const char *const path[ROLES], struct court_rules *rules,
                  struct fault *fault);
bool drive(struct court *court, const struct cast *cast);

#endif
