/* An interactive run: a program and an interactor, each reading what the other writes. */
#ifndef FFWD_OS_POSIX_DIALOGUE_H
#define FFWD_OS_POSIX_DIALOGUE_H

#include "os/posix/launcher.h"

void run_interactive(struct run *run);

#endif
