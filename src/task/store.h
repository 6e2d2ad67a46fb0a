/* The one reader of a problem's files, whether they are on disk or embedded in the command. */
#ifndef FFWD_TASK_STORE_H
#define FFWD_TASK_STORE_H

#include "base/strings.h"
#include "text/saved.h"

enum program_kind { NOT_A_PROGRAM, SOURCE_FILE, EXECUTABLE_FILE };

/* A fault names the file or the folder. */
struct store {
    bool is_on_disk;
    /* Adds the names in a folder in order, but for hidden ones. A folder's name ends in "/". */
    bool (*list)(const char *folder, struct ffwd_arena *arena, struct strings *names,
                 struct fault *fault);
    bool (*read)(const char *path, struct buffer *bytes, size_t most, struct fault *fault);
    enum program_kind (*program_kind)(const char *path);
};

extern const struct store embedded_store;
/* In disk.c, which a page does not have. It follows links. */
extern const struct store disk_store;

struct stored_file {
    const struct store *store;
    const char *path; /* NULL if there is no such file */
};

/* For a store that has only paths: if this one lies in the folder, adds its first name there. */
void store_list_path(const char *folder, const char *path, struct ffwd_arena *arena,
                     struct strings *names);
/* Adds, in order, the paths of the files in a folder and in all its folders. */
bool store_find_files(struct stored_file folder, struct ffwd_arena *arena, struct strings *paths,
                      struct fault *fault);
/* A file that a person wrote, as UTF-8 with LF, whichever way it was saved. NULL on a fault. */
const char *store_read_text(struct stored_file file, struct ffwd_arena *arena, struct fault *fault);

#endif
