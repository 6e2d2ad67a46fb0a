/* This command again, as a child that has our standard streams. There is one at a time. */
#ifndef FFWD_OS_SELF_H
#define FFWD_OS_SELF_H

#include "base/compiler.h"

enum { OS_STILL_RUNNING = -1 };

/* The arguments start with the name that we were called by, and end with a NULL. */
bool os_self_start(const char *const *arguments);
/* Once this gives its exit status, it is gone. */
int os_self_status(void);
/* Interrupts it, and waits until it has cleaned up. */
void os_self_stop(void);
/* For under a second. */
void os_nap(int milliseconds);

#endif
