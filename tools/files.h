/* Whole files, and whole folders. */
#ifndef FFWD_TOOLS_FILES_H
#define FFWD_TOOLS_FILES_H

#include "base/buffer.h"
#include "base/strings.h"
#include "text/fault.h"

enum { LARGEST_FILE = 1 << 30, LARGEST_SOURCE = 16 << 20 };

bool file_read(const char *path, struct buffer *bytes, size_t most, struct fault *fault);
/* The file must not exist yet. */
bool file_write(const char *path, const char *bytes, size_t count, struct fault *fault);
/* Follows no link. Sets errno on failure. */
bool remove_tree(const char *path);
/* Adds, in order of name, the paths of the files in a folder and in its folders, but for hidden
 * ones. */
bool list_files(const char *folder, struct ffwd_arena *arena, struct strings *paths,
                struct fault *fault);
/* Like os_absolute, but only the folder must exist, and the last name stays as it is. */
const char *path_from_root(struct ffwd_arena *arena, const char *path);
void drop_byte_order_mark(struct buffer *text);

#endif
