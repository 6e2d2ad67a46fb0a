/* The launchers, seen from the command. There is one pool, because a signal handler closes it. */
#ifndef FFWD_CLI_STRESS_POOL_H
#define FFWD_CLI_STRESS_POOL_H

#include "cli/stress/launcher.h"
#include "text/prose.h"

enum { MOST_JOBS = 256 };

bool pool_open(int jobs, const struct program *program, struct fault *fault);
/* Ends every run and every launcher, and waits for them. */
void pool_close(void);

bool pool_start(int job, const struct text *input, int64_t output_limit, struct fault *fault);
/* The run still ends with an outcome, which means nothing. */
void pool_cancel(int job);
/* Waits for any run to end, and returns its job, or -1 on a fault. */
int pool_wait(struct outcome *outcome, struct text *output, struct fault *fault);

#endif
