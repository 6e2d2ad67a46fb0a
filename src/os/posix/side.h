/* One program of a run, as its launcher watches it. An interactive run has two. */
#ifndef FFWD_OS_POSIX_SIDE_H
#define FFWD_OS_POSIX_SIDE_H

#include "os/posix/launcher.h"
#include "os/posix/processes.h"

struct side {
    struct limits limits;
    const struct command_line *confined; /* its line, if it is; else NULL */
    struct outcome *outcome;
    struct child child;
    int errors; /* the pipe from its standard error, or -1 */
    double measured;
    double blocked; /* the time in which it did not want a processor */
};

/* False, with errno set, if the launcher failed. If the program cannot start, its outcome says so.
 */
bool side_start(struct side *side, const struct command_line *line, int input, int output);
/* Takes one block, and returns whether there was any. */
bool side_take_errors(struct side *side);
/* The seconds since it last gave any, once a tick has passed; else 0. */
double side_tick(struct side *side);
struct usage side_measure(struct side *side);
/* Measures it once a tick, and counts the ticks at which it is idle as its own time. */
void side_keep_time(struct side *side);
void side_record(struct side *side, struct usage usage);
/* Ends it if it is still running, and completes its outcome. */
void side_end(struct side *side);

/* Reads one block from a pipe that never blocks. At its end it is closed, and becomes -1. */
ptrdiff_t take_block(int *pipe, char *block, size_t most);
/* A pipe whose end for reading never blocks. */
bool open_watched_pipe(int ends[2]);

#endif
