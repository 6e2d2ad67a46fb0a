/* The signals by which a user ends a command. */
#ifndef FFWD_CLI_SIGNALS_H
#define FFWD_CLI_SIGNALS_H

#include <signal.h>

/* Those of them that are not ignored, as under nohup. */
sigset_t signals_that_end(void);
/* Sets a handler for each of those. */
void signals_handle(void (*handler)(int number));

#endif
