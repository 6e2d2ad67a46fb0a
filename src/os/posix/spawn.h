/* Starting a launcher's child. */
#ifndef FFWD_OS_POSIX_SPAWN_H
#define FFWD_OS_POSIX_SPAWN_H

#include "os/posix/launcher.h"

#include <sys/types.h>

/* `streams` become its files 0 to 3; the last may be -1. The child gets a process group of its own,
 * default signals and a large stack. Returns 0 or an errno. */
int spawn_child(const struct command_line *line, const int streams[4], pid_t *child);
/* The same for a child that adopts the orphans among its own descendants. */
int spawn_adopter(const struct command_line *line, const int streams[4], pid_t *child);
/* Says how it ended, from its wait status. */
void spawn_describe_end(int wait_status, struct outcome *outcome);

#endif
