/* The user's files and folders that this command has read, each as it was at the time. No command
 * replaces one of them, and `--watch` follows them. */
#ifndef FFWD_TEXT_READING_LIST_H
#define FFWD_TEXT_READING_LIST_H

#include "base/buffer.h"
#include "os/files.h"
#include "text/fault.h"

/* Call it before the reading. A file that was looked for and is missing counts too. */
void reading_list_add(const char *path);
/* Adds a file, and reads it as file_read does. */
bool users_file_read(const char *path, struct buffer *bytes, size_t most, struct fault *fault);
/* Whether what is at that path now has been read, under any name, and is still as it was. */
bool reading_list_has(const char *path);

typedef void reading_listener(const char *path, struct os_stamp stamp);
/* It hears of each later addition. */
void reading_list_follow(reading_listener *listener);
bool reading_list_is_followed(void);

#endif
