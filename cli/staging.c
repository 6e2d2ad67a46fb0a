#include "cli/staging.h"

#include "cli/signals.h"
#include "text/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool cannot_write(struct fault *fault) {
    return FAULT(fault, BLAME_SYSTEM, "cannot write: %s", strerror(errno));
}

bool destination_check(struct destination destination, struct fault *fault) {
    struct stat existing;
    if (lstat(destination.path, &existing) != 0) return errno == ENOENT || cannot_write(fault);
    if (!destination.force)
        return FAULT(fault, BLAME_SYSTEM, "it exists; add --force to replace it");
    if (S_ISREG(existing.st_mode) || (S_ISDIR(existing.st_mode) && destination.is_folder))
        return true;
    return FAULT(fault, BLAME_SYSTEM, "it is not a plain %s, so even --force leaves it alone",
                 destination.is_folder ? "file or folder" : "file");
}

bool staging_begin(struct staging *staging, struct destination destination, struct fault *fault) {
    if (!destination_check(destination, fault)) return false;
    staging->destination = destination;
    const char *slash = strrchr(destination.path, '/');
    int parent_length = slash ? (int)(slash + 1 - destination.path) : 0;
    (void)snprintf(staging->folder, sizeof staging->folder, "%.*s.ffwd-XXXXXX", parent_length,
                   destination.path);
    sigset_t ending = signals_that_end();
    (void)sigprocmask(SIG_BLOCK, &ending, &staging->signals_before);
    if (!mkdtemp(staging->folder)) {
        cannot_write(fault);
        (void)sigprocmask(SIG_SETMASK, &staging->signals_before, NULL);
        return false;
    }
    (void)snprintf(staging->path, sizeof staging->path, "%s/new", staging->folder);
    return true;
}

bool staging_may_go_on(struct fault *fault) {
    sigset_t ending = signals_that_end();
    sigset_t pending;
    (void)sigpending(&pending);
    for (int number = 1; number < NSIG; number++)
        if (sigismember(&ending, number) == 1 && sigismember(&pending, number) == 1)
            return FAULT(fault, BLAME_SYSTEM, "interrupted");
    return true;
}

/* A folder cannot be renamed over what is there, so that steps aside first, and back if need be. */
static bool move_into_place(const struct staging *staging, struct fault *fault) {
    const char *path = staging->destination.path;
    char old[sizeof staging->path];
    (void)snprintf(old, sizeof old, "%s/old", staging->folder);
    bool aside =
        staging->destination.is_folder && staging->destination.force && rename(path, old) == 0;
    if (rename(staging->path, path) == 0) return true;
    cannot_write(fault);
    if (aside) (void)rename(old, path);
    return false;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

bool staging_end(struct staging *staging, bool complete, struct fault *fault) {
    bool placed = complete && staging_may_go_on(fault) &&
                  destination_check(staging->destination, fault) && move_into_place(staging, fault);
    if (nftw(staging->folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS) != 0 && placed)
        placed = FAULT(fault, BLAME_SYSTEM, "it is written, but %s cannot be removed: %s",
                       staging->folder, strerror(errno));
    (void)sigprocmask(SIG_SETMASK, &staging->signals_before, NULL);
    return placed;
}

bool write_new_file(const char *path, const char *bytes, size_t count, struct fault *fault) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0) return cannot_write(fault);
    bool written = stream_write(descriptor, bytes, count) || cannot_write(fault);
    return (close(descriptor) == 0 || cannot_write(fault)) && written;
}
