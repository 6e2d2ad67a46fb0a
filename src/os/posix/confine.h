/* What a child does to itself, between its fork and its exec. */
#ifndef FFWD_OS_POSIX_CONFINE_H
#define FFWD_OS_POSIX_CONFINE_H

#include "os/confinement.h"

/* It lasts, and holds for all that the process starts. False, with errno set, on failure. */
bool confine_self(const struct os_confinement *confinement);

/* In filter.c. Refuses the system calls that Landlock would let through. */
bool filter_system_calls(bool is_build, bool filters_signals);
bool can_filter_system_calls(void);

#endif
