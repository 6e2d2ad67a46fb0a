/* Starting a launcher's child. */
#ifndef FFWD_OS_POSIX_SPAWN_H
#define FFWD_OS_POSIX_SPAWN_H

#include "os/posix/launcher.h"

#include <sys/types.h>

/* `strings` are those of the request, and `streams` become its standard ones. The child gets a
 * process group of its own, default signals and a large stack. Returns 0 or an errno. */
int spawn_child(const struct request *request, char *strings, const int streams[3], pid_t *child);
/* Says how it ended, from its wait status. */
void spawn_describe_end(int wait_status, struct outcome *outcome);

#endif
