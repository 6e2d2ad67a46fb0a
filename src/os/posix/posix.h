/* What the POSIX files share. */
#ifndef FFWD_OS_POSIX_POSIX_H
#define FFWD_OS_POSIX_POSIX_H

#include "base/compiler.h"

#include <sys/types.h>

/* Both go on after a signal. */
ptrdiff_t posix_read(int file, void *bytes, size_t most);
bool posix_write(int file, const void *bytes, size_t count);
/* Both ends close on exec. */
bool posix_pipe(int ends[2]);
bool posix_socket_pair(int ends[2]);
/* Unless it is -1 already, which it then becomes. */
void close_descriptor(int *file);
char **posix_environment(void);

/* Sets a handler for the signals by which a user ends a command, unless ignored as under nohup. */
void posix_handle_interrupts(void (*handler)(int number));
/* Tells every launcher to end. Safe in a signal handler. */
void posix_hang_up_pool(void);

#endif
