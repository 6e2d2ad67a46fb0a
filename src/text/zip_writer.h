/* A zip in memory. Each function is false only if memory runs out. */
#ifndef FFWD_TEXT_ZIP_WRITER_H
#define FFWD_TEXT_ZIP_WRITER_H

#include "base/buffer.h"

struct zip_writer {
    void *file;          /* NULL unless it was opened */
    struct buffer bytes; /* the zip, once it is closed; the caller frees it */
    size_t position;
};

bool zip_writer_open(struct zip_writer *zip);
bool zip_writer_add(struct zip_writer *zip, const char *path, const struct buffer *bytes,
                    bool is_script);
bool zip_writer_close(struct zip_writer *zip);

#endif
