/* A progress bar on standard error, if that is a terminal. */
#ifndef FFWD_CLI_STRESS_PROGRESS_H
#define FFWD_CLI_STRESS_PROGRESS_H

#include <stdint.h>

void progress_show(const char *activity, int64_t done, int64_t total);
void progress_clear(void);

#endif
