/* A launcher is a process that runs the program under test, once for each request.
 *
 * A child's peak resident size starts at its parent's, so launchers are forked before any input
 * is made, and never hold one. */
#ifndef FFWD_CLI_STRESS_LAUNCHER_H
#define FFWD_CLI_STRESS_LAUNCHER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct program {
    char **command;
    double time_limit;    /* seconds of CPU */
    int64_t memory_limit; /* bytes resident */
};

struct launcher {
    int socket;
    int input;  /* a nameless file, which is the program's standard input */
    int output; /* a nameless file, which gets a copy of its standard output */
};

/* Any request during a run cancels it. Each run is answered by one outcome. */
struct request {
    int64_t output_limit; /* bytes; 0 to start nothing */
};

enum { ERROR_TAIL = 400 };

struct outcome {
    int start_error;  /* errno if the program could not be started */
    int system_error; /* errno if the launcher itself failed */
    int wait_status;
    double cpu_seconds;
    double wall_seconds;
    int64_t peak_memory;
    int64_t output_bytes;
    size_t tail_length;
    char tail[ERROR_TAIL]; /* the end of its standard error */
};

/* When a run is ended for taking too long by the clock on the wall. */
static inline double program_deadline(const struct program *program) {
    return 2 * program->time_limit + 1;
}

/* Serves requests until the socket closes or a signal comes, and leaves no process behind. */
_Noreturn void launcher_serve(struct launcher launcher, const struct program *program);

#endif
