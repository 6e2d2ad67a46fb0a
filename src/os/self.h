/* This command again, as a child that has our standard output and error. There is one at a time,
 * and it does not outlive us. In place of an input it has a channel, on which it can tell us
 * things. */
#ifndef FFWD_OS_SELF_H
#define FFWD_OS_SELF_H

#include "base/buffer.h"

enum { OS_STILL_RUNNING = -1 };

/* The arguments start with the name that we were called by, and end with a NULL. */
bool os_self_start(const char *const *arguments);
/* Appends what it has told since the last call, even if it has ended. False without memory. */
bool os_self_listen(struct buffer *told);
/* Once this gives its exit status, it is gone. */
int os_self_status(void);
/* Interrupts it, and waits until it has cleaned up. */
void os_self_stop(void);
/* For the child, which calls the first of these first. */
void os_self_join_parent(void);
bool os_self_tell(const char *bytes, size_t count);
/* For under a second. */
void os_nap(int milliseconds);

#endif
