/* A launcher's child, with the processes that it starts. Only Linux's /proc lets us see them all;
 * elsewhere a run is its process group. */
#ifndef FFWD_OS_POSIX_PROCESSES_H
#define FFWD_OS_POSIX_PROCESSES_H

#include "base/compiler.h"

#include <sys/types.h>

struct usage {
    double cpu_seconds; /* of all of them together */
    int64_t resident;   /* bytes, of the largest */
    bool wants_processor;
};

struct child {
    pid_t id; /* also its process group */
    bool reaped;
    int wait_status;
    struct usage last;
    int idle_ticks;
};

/* Makes orphans among the caller's descendants its own children, where the system can. */
void child_adopt_orphans(void);
bool child_has_ended(const struct child *child);
struct usage child_usage(struct child *child);
/* Kills and reaps it and all that it left, and gives its final usage. */
struct usage child_end(struct child *child);

#endif
