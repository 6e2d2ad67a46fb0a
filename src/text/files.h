/* Whole files on disk, and whole folders. A fault names the file. */
#ifndef FFWD_TEXT_FILES_H
#define FFWD_TEXT_FILES_H

#include "base/buffer.h"
#include "base/strings.h"
#include "text/fault.h"

bool file_read(const char *path, struct buffer *bytes, size_t most, struct fault *fault);
/* The file must not exist yet. On a fault none of it is left. */
bool file_write(const char *path, const char *bytes, size_t count, struct fault *fault);
/* Follows no link. Sets errno on failure. */
bool remove_tree(const char *path);
/* The folder that a path is in, which is "." for a bare name. */
const char *path_folder(struct ffwd_arena *arena, const char *path);
/* Like os_absolute, but only the folder must exist, and the last name stays as it is. */
const char *path_from_root(struct ffwd_arena *arena, const char *path);
/* A path as it is meant from that folder: it stays as it is if it starts at the root. */
const char *path_within(struct ffwd_arena *arena, const char *folder, const char *path);
/* Makes a folder and those above it, as far as it can. Gives those that it made, outermost first.
 */
struct strings make_folders(struct ffwd_arena *arena, const char *path);
/* ffwd's folder in the one that the variable names, or else in that one of the home folder. NULL if
 * there is neither. */
const char *users_folder(struct ffwd_arena *arena, const char *variable, const char *in_home);

#endif
