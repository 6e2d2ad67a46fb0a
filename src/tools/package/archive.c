/* Writes files to a folder, or through minizip to memory. */
#include "tools/package/archive.h"

#include "os/files.h"
#include "os/system.h"
#include "text/files.h"

#include <errno.h>
#include <minizip/zip.h>

enum {
    MADE_ON_UNIX = 3 << 8,
    PLAIN_FILE_MODE = 0100644,
    EXECUTABLE_MODE = 0100755,
    DEFAULT_MEMORY_LEVEL = 8
};

/* minizip writes through these, so that it never meets a path. */
static void *open_memory(void *archive, const void *name, int mode) {
    (void)name;
    (void)mode;
    return archive;
}

static uLong write_memory(void *unused, void *stream, const void *bytes, uLong count) {
    struct archive *archive = stream;
    (void)unused;
    size_t over = FFWD_MIN(count, archive->bytes.length - archive->position);
    if (over > 0) memcpy(archive->bytes.bytes + archive->position, bytes, over);
    archive->position += count;
    return buffer_append(&archive->bytes, (const char *)bytes + over, count - over) ? count : 0;
}

static ZPOS64_T tell_memory(void *unused, void *stream) {
    (void)unused;
    return ((struct archive *)stream)->position;
}

static long seek_memory(void *unused, void *stream, ZPOS64_T offset, int origin) {
    (void)unused;
    ((struct archive *)stream)->position = (size_t)offset;
    return origin == ZLIB_FILEFUNC_SEEK_SET ? 0 : -1;
}

static int all_is_well(void *unused, void *stream) {
    (void)unused;
    (void)stream;
    return 0;
}

bool archive_open_folder(struct archive *archive, const char *path, struct fault *fault) {
    *archive = (struct archive){.prefix = path};
    return os_make_folder(path) || FAULT_CANNOT(fault, "write");
}

bool archive_open_zip(struct archive *archive, const char *top_folder, struct fault *fault) {
    zlib_filefunc64_def memory = {open_memory, NULL,        write_memory, tell_memory,
                                  seek_memory, all_is_well, all_is_well,  archive};
    *archive = (struct archive){.prefix = top_folder};
    archive->zip = zipOpen2_64("", APPEND_STATUS_CREATE, NULL, &memory);
    return archive->zip || FAULT_NO_MEMORY(fault);
}

/* The earliest date that a zip can hold keeps archives identical. Random digits gain little from
 * anything but the quickest compression. */
static bool add_to_zip(zipFile zip, const char *path, const struct buffer *bytes, bool is_script) {
    zip_fileinfo file = {.tmz_date = {.tm_mday = 1, .tm_year = 1980},
                         .external_fa = (uLong)(is_script ? EXECUTABLE_MODE : PLAIN_FILE_MODE)
                                        << 16};
    return zipOpenNewFileInZip4(zip, path, &file, NULL, 0, NULL, 0, NULL, Z_DEFLATED, Z_BEST_SPEED,
                                0, -MAX_WBITS, DEFAULT_MEMORY_LEVEL, Z_DEFAULT_STRATEGY, NULL, 0,
                                MADE_ON_UNIX, 0) == ZIP_OK &&
           zipWriteInFileInZip(zip, bytes->bytes, (unsigned)bytes->length) == ZIP_OK &&
           zipCloseFileInZip(zip) == ZIP_OK;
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
    if (archive->zip)
        added = add_to_zip(archive->zip, path_join(&arena, archive->prefix, entry.name),
                           entry.bytes, entry.is_script) ||
                FAULT_NO_MEMORY(fault);
    else
        added = add_to_folder(archive, entry, &arena, fault);
    if (arena.failed) added = FAULT_NO_MEMORY(fault);
    ffwd_arena_close(&arena);
    return added;
}

bool archive_close(struct archive *archive, bool so_far, struct fault *fault) {
    bool closed = !archive->zip || zipClose(archive->zip, NULL) == ZIP_OK;
    return so_far && (closed || FAULT_NO_MEMORY(fault));
}
