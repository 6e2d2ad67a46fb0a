/* Runs that are forked from a server: a process of the program that has started its runtime, and
 * then waits before any of the user's code. run/servers/ has the servers.
 *
 * A server has the standard streams that every run will have, and a socket as file 3. Over that it
 * sends 64-bit numbers: first the microseconds of CPU time that it took to start, and 1 if the
 * program can tell one start of its runtime from another, or else 0. Then, for each byte that it
 * gets, it forks, and sends the child's id. Once the child has ended it sends the wait status, the
 * microseconds, the peak resident KB, and 1 if any process outlives it, or else 0. */
#ifndef FFWD_OS_POSIX_FORKING_H
#define FFWD_OS_POSIX_FORKING_H

#include "os/posix/launcher.h"

/* False if the run is to be a new process, as when the server does not work, and the run is then as
 * if it had not begun. */
bool run_forked(struct run *run);
void end_fork_servers(void);

#endif
