/* Checks a destination, and moves a finished file or folder to it. */
#include "tools/staging.h"

#include "os/files.h"
#include "os/system.h"
#include "text/files.h"
#include "text/reading_list.h"

#include <errno.h>

static bool check_folder(struct destination destination, struct fault *fault) {
    struct ffwd_arena arena = {0};
    struct strings names = {0};
    bool is_listed = os_list(destination.path, &arena, &names) || FAULT_CANNOT(fault, "read");
    ffwd_arena_close(&arena);
    if (!is_listed) return false;
    if (names.count == 0 || destination.is_replaceable(destination.path)) return true;
    return FAULT(
        fault, BLAME_SYSTEM,
        "ffwd cannot tell that it wrote all that is in this folder, so even --force leaves "
        "it alone; remove it yourself, or choose another path");
}

struct destination destination_at(const char *path, bool force) {
    return (struct destination){.path = path, .force = force, .stamp = os_stamp_of(path)};
}

bool destination_check(struct destination destination, struct fault *fault) {
    enum os_kind kind = os_kind_of(destination.path, false);
    if (kind == OS_MISSING) return errno == ENOENT || FAULT_CANNOT(fault, "write");
    if (reading_list_has(destination.path))
        return FAULT(fault, BLAME_SYSTEM,
                     "this command reads it, so even --force leaves it alone; choose another path");
    if (!destination.force)
        return FAULT(fault, BLAME_SYSTEM, "it exists; add --force to replace it");
    if (kind == OS_FOLDER && destination.is_replaceable) return check_folder(destination, fault);
    if (kind != OS_FILE)
        return FAULT(fault, BLAME_SYSTEM, "it is not a plain %s, so even --force leaves it alone",
                     destination.is_replaceable ? "file or folder" : "file");
    return stamps_are_equal(destination.stamp, os_stamp_of(destination.path)) ||
           FAULT(fault, BLAME_SYSTEM,
                 "it has changed while ffwd ran, so even --force leaves it alone");
}

bool staging_begin(struct staging *staging, struct destination destination, struct fault *fault) {
    *staging = (struct staging){.destination = destination};
    if (!destination_check(destination, fault)) return false;
    struct ffwd_arena *arena = &staging->arena;
    const char *path = staging->destination.path = path_from_root(arena, destination.path);
    os_defer_interrupts();
    if (path) staging->folder = os_private_folder(arena, path_folder(arena, path));
    if (!staging->folder) {
        fault_set_errno(fault, "write");
        ffwd_arena_close(arena);
        os_allow_interrupts();
        return false;
    }
    staging->path = string_format(arena, "%s/new", staging->folder);
    return true;
}

/* A folder cannot be renamed over what is there, so that steps aside first, and back if need be.
 * If even that fails, the hidden folder has the only copy, and stays. */
static bool move_into_place(struct staging *staging, bool *keeps_folder, struct fault *fault) {
    const char *path = staging->destination.path;
    const char *old = string_format(&staging->arena, "%s/old", staging->folder);
    bool aside = staging->destination.is_replaceable && os_kind_of(path, false) != OS_MISSING;
    if (aside && !os_rename(path, old)) return FAULT_CANNOT(fault, "replace it");
    if (os_rename(staging->path, path)) return true;
    fault_set_errno(fault, "write");
    *keeps_folder = aside && !os_rename(old, path);
    if (!*keeps_folder) return false;
    return FAULT(fault, BLAME_SYSTEM, "cannot replace it: %s; what it held is now in %.400s",
                 strerror(errno), old);
}

bool staging_end(struct staging *staging, bool complete, struct fault *fault) {
    bool keeps_folder = false;
    if (!complete && string_starts(fault->file, staging->folder)) *fault->file = '\0';
    if (complete && os_interrupted()) complete = FAULT(fault, BLAME_SYSTEM, "interrupted");
    bool placed = complete && destination_check(staging->destination, fault) &&
                  move_into_place(staging, &keeps_folder, fault);
    if (!keeps_folder && !remove_tree(staging->folder) && placed)
        placed = FAULT(fault, BLAME_SYSTEM, "it is written, but %.400s cannot be removed: %s",
                       staging->folder, strerror(errno));
    ffwd_arena_close(&staging->arena);
    os_allow_interrupts();
    return placed;
}

bool save_whole(struct destination destination, const struct buffer *text, struct fault *fault) {
    struct staging staging;
    bool saved =
        staging_begin(&staging, destination, fault) &&
        staging_end(&staging, file_write(staging.path, text->bytes, text->length, fault), fault);
    return saved || fault_in(fault, destination.path);
}
