/* Where a package's files go: into a new folder, or into a zip in memory. */
#ifndef FFWD_TOOLS_PACKAGE_ARCHIVE_H
#define FFWD_TOOLS_PACKAGE_ARCHIVE_H

#include "text/fault.h"
#include "text/zip_writer.h"

struct archive {
    const char *prefix;    /* the folder, or the zip's top folder, or "" */
    struct zip_writer zip; /* not opened for a folder */
};

struct entry {
    const char *name; /* a path from the top */
    const struct buffer *bytes;
    bool is_script;
    /* NULL, or the way from its folder to a file with the same bytes. It is a link where it can be.
     */
    const char *same_as;
};

bool archive_open_folder(struct archive *archive, const char *path, struct fault *fault);
bool archive_open_zip(struct archive *archive, const char *top_folder, struct fault *fault);
bool archive_add(struct archive *archive, struct entry entry, struct fault *fault);
/* Returns whether all went well, `so_far` included. An earlier fault is kept. */
bool archive_close(struct archive *archive, bool so_far, struct fault *fault);

#endif
