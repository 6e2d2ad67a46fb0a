/* One program of a run, in a Job Object, which ends with us however we end. */
#ifndef FFWD_OS_WINDOWS_SIDE_H
#define FFWD_OS_WINDOWS_SIDE_H

#include "os/windows/spawn.h"

struct side {
    HANDLE job;
    HANDLE process; /* NULL if it could not start, or has been ended */
    HANDLE errors;
    struct limits limits;
    double last_busy; /* when its CPU time last grew */
    double blocked;
    struct outcome outcome;
};

/* False if we failed. If the program cannot start, its outcome says so. */
bool side_start(struct side *side, const struct os_request *request, HANDLE input, HANDLE output);
/* Returns whether there were any. */
bool side_take_errors(struct side *side);
/* Windows does not say who waits for a processor, so it is busy if it has lately had one. */
bool side_measure(struct side *side);
bool side_is_over(const struct side *side);
/* Ends it if it is still running, and completes its outcome. */
void side_end(struct side *side);

bool open_pipe(HANDLE *reading, HANDLE *writing);
/* Reads what a pipe holds, without waiting. */
DWORD take_block(HANDLE pipe, char *block, DWORD most);
/* Unless it is NULL already, which it then becomes. */
void close_handle(HANDLE *handle);

#endif
