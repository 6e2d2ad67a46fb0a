/* Messages on standard error, and the exit status that goes with each. */
#ifndef FFWD_CLI_REPORT_H
#define FFWD_CLI_REPORT_H

#include "cli/command.h"

/* Writes one line, in which no byte can act on a terminal. */
FFWD_PRINTF(1) void report_line(const char *format, ...);
/* `file` is what the fault is about, or NULL. */
enum exit_status report_fault(const char *file, const struct fault *fault);
/* Flushes the results, and reports a write that failed. */
enum exit_status report_output(struct writer *out);

#endif
