/* The files and folders that a watch follows, each as it was when a round read it. */
#ifndef FFWD_CLI_WATCHED_FILES_H
#define FFWD_CLI_WATCHED_FILES_H

#include "layout/set.h"
#include "os/files.h"

/* All zeros but for the two folders is empty. */
struct watched_files {
    /* Programs run in these, or are built there, so not every new name is news. */
    const char *busy_folder[2];
    struct watched_file *first;
    struct set paths;
    struct ffwd_arena arena;
};

/* Adds nothing if the path is there already. False without memory. */
bool watched_files_add(struct watched_files *files, const char *path, struct os_stamp stamp);
/* Whether any has changed. With `accepts`, each then counts as it is now. */
bool watched_files_differ(struct watched_files *files, bool accepts);
void watched_files_close(struct watched_files *files);

#endif
