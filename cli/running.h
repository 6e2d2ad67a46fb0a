/* What the commands that run programs share. */
#ifndef FFWD_CLI_RUNNING_H
#define FFWD_CLI_RUNNING_H

#include "cli/report.h"
#include "tools/run/drive.h"

/* Rows of their option tables. */
#define ANSWER_OPTIONS                                                                             \
    {"reference", "PROGRAM", "Gives the right answer, such as a brute force", false},              \
        {"checker", "PROGRAM", "Judges an answer: checker INPUT OUTPUT ANSWER", false}, {          \
        "tolerance", "E", "Accept real numbers within E, absolute or relative", false              \
    }
#define LIMIT_OPTIONS                                                                              \
    {"jobs", "J", "Runs at once (default: one a processor, up to 8)", false},                      \
        {"time-limit", "SECONDS", "Of CPU time (default: the contest's, or 2)", false}, {          \
        "memory-limit", "MB", "Resident (default: the contest's, or 256)", false                   \
    }

/* These need the task. With `needs_answers`, a problem that ffwd cannot solve must have some way
 * to judge one. */
struct court_rules call_rules(const struct call *call, bool needs_answers);
int call_jobs(const struct call *call);
/* Builds the reference, generator and checker that the call names. */
bool call_cast(const struct call *call, struct cast *cast, struct workshop *workshop,
               struct court_rules *rules, struct fault *fault);

#endif
