/* The standard streams: where input comes from, and how results and faults are reported. */
#ifndef FFWD_CLI_REPORT_H
#define FFWD_CLI_REPORT_H

#include "cli/command.h"

#include <stdlib.h>

/* Writes one line to standard error, in which no byte can act on a terminal. */
FFWD_PRINTF(1) void report_line(const char *format, ...);
/* `file` is what the fault is about unless it names one itself, or NULL. */
enum exit_status report_fault(const struct call *call, const char *file, const struct fault *fault);
struct writer *standard_output(void);
/* Flushes the results, and reports a write that failed. */
enum exit_status report_output(struct writer *out);

/* A FILE of the command line, which is standard input if it is NULL or "-". */
struct input_file {
    const char *name; /* for messages */
    int file;         /* -1 if it did not open */
    struct source source;
};

bool input_file_open(struct input_file *input, const char *path, struct fault *fault);
void input_file_close(const struct input_file *input);
const char *input_file_name(const char *path);
/* All of it at once. */
bool input_file_read(const char *path, struct buffer *text, struct fault *fault);

#endif
