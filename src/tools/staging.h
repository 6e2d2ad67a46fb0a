/* Puts a file or a folder in place whole, or not at all. It is made in a hidden folder beside its
 * destination, and an interrupt waits until that folder is gone. */
#ifndef FFWD_TOOLS_STAGING_H
#define FFWD_TOOLS_STAGING_H

#include "base/buffer.h"
#include "base/strings.h"
#include "os/files.h"
#include "text/fault.h"

struct destination {
    const char *path;
    bool force;
    /* NULL for a file. For a folder: whether the one at that path, which is not empty, may go. */
    bool (*is_replaceable)(const char *path);
    struct os_stamp stamp; /* of the file that `force` was meant for */
};

/* For what is at that path now. */
struct destination destination_at(const char *path, bool force);

struct staging {
    struct destination destination; /* with its path from the root, so that it cannot move */
    const char *folder;
    const char *path; /* where the caller makes it */
    struct ffwd_arena arena;
};

/* Whether the destination is free, or may be replaced. What the command has read never may, nor
 * what has changed since it began. */
bool destination_check(struct destination destination, struct fault *fault);

bool staging_begin(struct staging *staging, struct destination destination, struct fault *fault);
/* Moves the result into place if it is `complete`, and removes everything else. A fault
 * does not name the hidden folder. */
bool staging_end(struct staging *staging, bool complete, struct fault *fault);
/* All of that, for one file. A fault names it. */
bool save_whole(struct destination destination, const struct buffer *text, struct fault *fault);

#endif
