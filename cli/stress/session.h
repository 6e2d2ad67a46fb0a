/* One stress test: the search for a failing input, the shrinking, and the report. */
#ifndef FFWD_CLI_STRESS_SESSION_H
#define FFWD_CLI_STRESS_SESSION_H

#include "cli/stress/plan.h"
#include "cli/stress/verdict.h"

enum { NO_RUN = -1 };

struct session {
    struct program program;
    struct plan plan;
    int jobs;
    const char *replayed; /* the file, or NULL */
    const char *saved;    /* the file, or NULL */
    struct text input;    /* of the latest run; in the end, of the failure */
    struct text output;

    /* Over the runs that passed. */
    int64_t slowest_run;
    double slowest_seconds;
    int64_t peak_memory;

    int64_t failing_run; /* the earliest, or NO_RUN */
    struct draft failing;
    struct judgement judgement; /* of `failing` */
    size_t numbers_before;      /* shrinking */
    int shrink_runs;
    bool is_minimal;
};

/* Runs the plan up to its first failure. */
bool session_search(struct session *session, struct fault *fault);
bool session_shrink(struct session *session, struct fault *fault);
void session_write_text(const struct session *session, struct writer *out);
void session_write_json(const struct session *session, struct writer *out);

/* Waits for any run, and returns its job, or -1 on a fault. A program that cannot be started is a
 * fault. */
int session_wait(struct session *session, struct outcome *outcome, struct fault *fault);

#endif
