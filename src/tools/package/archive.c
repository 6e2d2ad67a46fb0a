/* Writes files to a folder, or to a zip. */
#include "tools/package/archive.h"

#include "os/files.h"
#include "os/system.h"
#include "text/files.h"

#include <errno.h>

bool archive_open_folder(struct archive *archive, const char *path, struct fault *fault) {
    *archive = (struct archive){.prefix = path};
    return os_make_folder(path) || FAULT_CANNOT(fault, "write");
}

bool archive_open_zip(struct archive *archive, const char *top_folder, struct fault *fault) {
    *archive = (struct archive){.prefix = top_folder};
    return zip_writer_open(&archive->zip) || FAULT_NO_MEMORY(fault);
}

static bool make_folders_for(const char *prefix, const char *name, struct ffwd_arena *arena) {
    for (const char *slash = name; (slash = strchr(slash + 1, '/'));) {
        const char *folder = string_format(arena, "%s/%.*s", prefix, (int)(slash - name), name);
        if (!os_make_folder(folder) && errno != EEXIST) return false;
    }
    return true;
}

static bool add_to_folder(const struct archive *archive, struct entry entry,
                          struct ffwd_arena *arena, struct fault *fault) {
    const char *path = path_join(arena, archive->prefix, entry.name);
    if (!make_folders_for(archive->prefix, entry.name, arena)) return FAULT_CANNOT(fault, "write");
    if (entry.same_as && os_make_link(entry.same_as, path)) return true;
    if (!file_write(path, entry.bytes->bytes, entry.bytes->length, fault)) return false;
    return !entry.is_script || os_allow_executing(path) || FAULT_CANNOT(fault, "write");
}

bool archive_add(struct archive *archive, struct entry entry, struct fault *fault) {
    if (os_interrupted()) return FAULT(fault, BLAME_SYSTEM, "interrupted");
    struct ffwd_arena arena = {0};
    bool added;
    if (archive->zip.file)
        added = zip_writer_add(&archive->zip, path_join(&arena, archive->prefix, entry.name),
                               entry.bytes, entry.is_script) ||
                FAULT_NO_MEMORY(fault);
    else
        added = add_to_folder(archive, entry, &arena, fault);
    if (arena.failed) added = FAULT_NO_MEMORY(fault);
    ffwd_arena_close(&arena);
    return added;
}

bool archive_close(struct archive *archive, bool so_far, struct fault *fault) {
    bool closed = zip_writer_close(&archive->zip);
    return so_far && (closed || FAULT_NO_MEMORY(fault));
}
