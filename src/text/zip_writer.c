/* Writes through minizip to memory. */
#include "text/zip_writer.h"

#include <minizip/zip.h>

enum {
    MADE_ON_UNIX = 3 << 8,
    PLAIN_FILE_MODE = 0100644,
    EXECUTABLE_MODE = 0100755,
    DEFAULT_MEMORY_LEVEL = 8
};

/* minizip writes through these, so that it never meets a path. */
static void *open_memory(void *zip, const void *name, int mode) {
    (void)name;
    (void)mode;
    return zip;
}

static uLong write_memory(void *unused, void *stream, const void *bytes, uLong count) {
    struct zip_writer *zip = stream;
    (void)unused;
    size_t over = FFWD_MIN(count, zip->bytes.length - zip->position);
    if (over > 0) memcpy(zip->bytes.bytes + zip->position, bytes, over);
    zip->position += count;
    return buffer_append(&zip->bytes, (const char *)bytes + over, count - over) ? count : 0;
}

static ZPOS64_T tell_memory(void *unused, void *stream) {
    (void)unused;
    return ((struct zip_writer *)stream)->position;
}

static long seek_memory(void *unused, void *stream, ZPOS64_T offset, int origin) {
    (void)unused;
    ((struct zip_writer *)stream)->position = (size_t)offset;
    return origin == ZLIB_FILEFUNC_SEEK_SET ? 0 : -1;
}

static int all_is_well(void *unused, void *stream) {
    (void)unused;
    (void)stream;
    return 0;
}

bool zip_writer_open(struct zip_writer *zip) {
    zlib_filefunc64_def memory = {open_memory, NULL,        write_memory, tell_memory,
                                  seek_memory, all_is_well, all_is_well,  zip};
    *zip = (struct zip_writer){0};
    zip->file = zipOpen2_64("", APPEND_STATUS_CREATE, NULL, &memory);
    return zip->file;
}

/* The earliest date that a zip can hold keeps archives identical. Random digits gain little from
 * anything but the quickest compression. */
bool zip_writer_add(struct zip_writer *zip, const char *path, const struct buffer *bytes,
                    bool is_script) {
    zip_fileinfo file = {.tmz_date = {.tm_mday = 1, .tm_year = 1980},
                         .external_fa = (uLong)(is_script ? EXECUTABLE_MODE : PLAIN_FILE_MODE)
                                        << 16};
    return zipOpenNewFileInZip4(zip->file, path, &file, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                                Z_BEST_SPEED, 0, -MAX_WBITS, DEFAULT_MEMORY_LEVEL,
                                Z_DEFAULT_STRATEGY, NULL, 0, MADE_ON_UNIX, 0) == ZIP_OK &&
           zipWriteInFileInZip(zip->file, bytes->bytes, (unsigned)bytes->length) == ZIP_OK &&
           zipCloseFileInZip(zip->file) == ZIP_OK;
}

bool zip_writer_close(struct zip_writer *zip) {
    return !zip->file || zipClose(zip->file, NULL) == ZIP_OK;
}
