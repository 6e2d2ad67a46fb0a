/* A launcher's child, with the processes that it starts. Only Linux's /proc lets us see them all;
 * elsewhere a run is its process group. */
#ifndef FFWD_OS_POSIX_PROCESSES_H
#define FFWD_OS_POSIX_PROCESSES_H

#include "base/compiler.h"

#include <sys/types.h>

struct usage {
    double cpu_seconds; /* of all of them together */
    int64_t resident;   /* bytes, of the largest */
    int processes;
    bool wants_processor;
    bool reads_input; /* some thread is known to be waiting in a read of its standard input */
};

struct child {
    pid_t id;       /* also its process group */
    bool is_forked; /* by a server, which is then the one that waits for it */
    bool reaped;
    int wait_status;
    struct usage last;
    int idle_ticks;
};

/* Makes orphans among the caller's descendants its own children, where the system can. */
void child_adopt_orphans(void);
/* Until child_end, this child of the caller is no orphan, and does not count in another's usage. */
void child_keep_apart(pid_t id);
/* Whether a process can be measured without being its parent. */
bool can_survey_processes(void);
bool child_has_ended(const struct child *child);
struct usage child_usage(struct child *child);
/* Kills and reaps it and its group, and gives its final usage. */
struct usage child_end(struct child *child);
/* Kills and reaps whatever else the children that have ended left behind. */
void end_orphans(void);

#endif
