/* What the system offers for parallel work, beyond ffwd_parallel_for. */
#ifndef FFWD_OS_THREADS_H
#define FFWD_OS_THREADS_H

#include "os/parallel.h"

#include <stdatomic.h>

/* The processors that this process may run on; 1 in a build without threads. */
int ffwd_processors(void);
/* Lets other threads run. After many attempts in a row it sleeps, so a long wait is cheap. */
void ffwd_give_way(unsigned attempts);

/* Threads that stay for several calls of ffwd_parallel_for, because starting one costs as much as
 * a step of a contest's input. They start when a call first needs them. */
struct ffwd_team {
    struct ffwd_thread *helper[FFWD_MOST_PARTS];
    int helpers;
    ffwd_task *task;
    void *context;
    int parts;
    atomic_int unclaimed;
    atomic_int unfinished;
    atomic_bool is_closed;
};

/* Gives the calling thread this team, unless it has one already. */
void ffwd_team_open(struct ffwd_team *team);
void ffwd_team_close(struct ffwd_team *team);

/* Each system's own. A thread that cannot start is NULL. */
struct ffwd_thread *ffwd_thread_start(void (*work)(void *argument), void *argument);
void ffwd_thread_join(struct ffwd_thread *thread);

#endif
