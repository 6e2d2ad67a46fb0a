/* The processes that a program under test starts. Only Linux lets us see them all; elsewhere a
 * run is its process group, and is measured when it ends. */
#ifndef FFWD_CLI_STRESS_PROCESSES_H
#define FFWD_CLI_STRESS_PROCESSES_H

#include <stdint.h>
#include <sys/types.h>

struct usage {
    double cpu_seconds; /* of all of them together */
    int64_t resident;   /* bytes, of the largest */
};

/* Makes orphans among the caller's descendants its own children. */
void processes_adopt_orphans(void);
/* Of the group, and of the caller's own children. */
struct usage processes_usage(pid_t group);
/* Kills and reaps the caller's children until it has none. */
void processes_end_children(void);

#endif
