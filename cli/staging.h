/* Puts a file or a folder in place whole, or not at all. It is made in a hidden folder beside its
 * destination, and signals that would end the command wait until that folder is gone. */
#ifndef FFWD_CLI_STAGING_H
#define FFWD_CLI_STAGING_H

#include "text/fault.h"

#include <limits.h>
#include <signal.h>

struct destination {
    const char *path;
    bool is_folder;
    bool force;
};

struct staging {
    struct destination destination;
    char folder[PATH_MAX];
    char path[PATH_MAX + 8]; /* where the caller makes it */
    sigset_t signals_before;
};

/* Whether the destination is free, or may be replaced. */
bool destination_check(struct destination destination, struct fault *fault);

bool staging_begin(struct staging *staging, struct destination destination, struct fault *fault);
/* False, with a fault, once a signal is waiting to end the command. */
bool staging_may_go_on(struct fault *fault);
/* Moves the result into place if it is `complete`, and removes everything else. */
bool staging_end(struct staging *staging, bool complete, struct fault *fault);

/* Makes errno the fault, and is false. */
bool cannot_write(struct fault *fault);
/* Creates a file that does not exist yet. */
bool write_new_file(const char *path, const char *bytes, size_t count, struct fault *fault);

#endif
