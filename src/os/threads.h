/* What the system offers for parallel work, beyond ffwd_parallel_for. */
#ifndef FFWD_OS_THREADS_H
#define FFWD_OS_THREADS_H

#include "os/parallel.h"

/* The processors that this process may run on; 1 in a build without threads. */
int ffwd_processors(void);
/* Lets other threads run. After many attempts in a row it sleeps, so a long wait is cheap. */
void ffwd_give_way(unsigned attempts);

#endif
