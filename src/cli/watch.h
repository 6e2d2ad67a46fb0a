/* `ffwd test --watch`. */
#ifndef FFWD_CLI_WATCH_H
#define FFWD_CLI_WATCH_H

#include "cli/command.h"

/* Goes on until it is interrupted. */
enum exit_status watch(struct call *call);

#endif
