/* Where a package's files go: into a new folder, or into a new zip. */
#ifndef FFWD_CLI_PACKAGE_SINK_H
#define FFWD_CLI_PACKAGE_SINK_H

#include "text/fault.h"

struct sink {
    const char *prefix; /* the folder, or the zip's top folder, or "" */
    void *zip;          /* NULL for a folder */
};

bool sink_open_folder(struct sink *sink, const char *path, struct fault *fault);
bool sink_open_zip(struct sink *sink, const char *path, const char *top_folder,
                   struct fault *fault);
bool sink_add(struct sink *sink, const char *name, const char *bytes, size_t count,
              struct fault *fault);
/* Returns whether all went well, `so_far` included. An earlier fault is kept. */
bool sink_close(struct sink *sink, bool so_far, struct fault *fault);

#endif
