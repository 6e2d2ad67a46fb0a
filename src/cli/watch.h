/* `ffwd test --watch`. */
#ifndef FFWD_CLI_WATCH_H
#define FFWD_CLI_WATCH_H

#include "cli/command.h"

/* Goes on until it is interrupted. */
enum exit_status watch(struct call *call);

/* For the commands that a watch starts, whose first argument is this. */
#define WATCHED_OPTION "--watched"
void watcher_join(void);
/* If there is a watch, asks it not to stop this command any more. */
void watcher_await_end(void);

#endif
