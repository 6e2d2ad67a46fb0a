/* Holding a program to its own files. docs/confinement.md says what is held on which systems. */
#ifndef FFWD_OS_CONFINEMENT_H
#define FFWD_OS_CONFINEMENT_H

#include "base/compiler.h"

enum { OS_MOST_PROCESSES = 32, OS_MOST_FILES = 5000 };

/* A confined program has only the settings of its request for an environment. */
struct os_confinement {
    const char *const *readable; /* files and folders, up to a NULL */
    const char *const *writable; /* folders, up to a NULL */
    int64_t most_bytes;          /* in those, together */
    bool is_build;               /* a compiler may start more processes, and set its files' modes */
};

/* Why this system cannot confine a program, or NULL if it can. */
const char *os_confinement_obstacle(void);

#endif
