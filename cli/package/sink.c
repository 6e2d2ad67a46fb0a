#include "cli/package/sink.h"

#include "cli/staging.h"

#include <errno.h>
#include <minizip/zip.h>
#include <string.h>
#include <sys/stat.h>

enum { MADE_ON_UNIX = 3 << 8, DEFAULT_MEMORY_LEVEL = 8 };

bool sink_open_folder(struct sink *sink, const char *path, struct fault *fault) {
    *sink = (struct sink){path, NULL};
    return mkdir(path, 0777) == 0 || cannot_write(fault);
}

bool sink_open_zip(struct sink *sink, const char *path, const char *top_folder,
                   struct fault *fault) {
    *sink = (struct sink){top_folder, zipOpen64(path, APPEND_STATUS_CREATE)};
    return sink->zip || cannot_write(fault);
}

/* The earliest date that a zip can hold keeps archives identical. Random digits gain little from
 * anything but the quickest compression. */
static bool add_to_zip(zipFile zip, const char *path, const char *bytes, size_t count) {
    zip_fileinfo file = {.tmz_date = {.tm_mday = 1, .tm_year = 1980},
                         .external_fa = (uLong)(S_IFREG | 0644) << 16};
    return zipOpenNewFileInZip4(zip, path, &file, NULL, 0, NULL, 0, NULL, Z_DEFLATED, Z_BEST_SPEED,
                                0, -MAX_WBITS, DEFAULT_MEMORY_LEVEL, Z_DEFAULT_STRATEGY, NULL, 0,
                                MADE_ON_UNIX, 0) == ZIP_OK &&
           zipWriteInFileInZip(zip, bytes, (unsigned)count) == ZIP_OK &&
           zipCloseFileInZip(zip) == ZIP_OK;
}

/* Makes each folder on the way from `start` to the file. */
static bool make_folders(char *path, size_t start) {
    for (char *slash = strchr(path + start, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        bool made = mkdir(path, 0777) == 0 || errno == EEXIST;
        *slash = '/';
        if (!made) return false;
    }
    return true;
}

bool sink_add(struct sink *sink, const char *name, const char *bytes, size_t count,
              struct fault *fault) {
    char path[2 * PATH_MAX];
    (void)snprintf(path, sizeof path, "%s%s%s", sink->prefix, *sink->prefix ? "/" : "", name);
    if (!staging_may_go_on(fault)) return false;
    if (sink->zip) return add_to_zip(sink->zip, path, bytes, count) || cannot_write(fault);
    return (make_folders(path, strlen(sink->prefix)) || cannot_write(fault)) &&
           write_new_file(path, bytes, count, fault);
}

bool sink_close(struct sink *sink, bool so_far, struct fault *fault) {
    bool closed = !sink->zip || zipClose(sink->zip, NULL) == ZIP_OK;
    return so_far && (closed || cannot_write(fault));
}
