/* Files and folders. Paths are UTF-8 on every system. What returns false has set errno. */
#ifndef FFWD_OS_FILES_H
#define FFWD_OS_FILES_H

#include "base/stream.h"
#include "base/strings.h"

enum { OS_INPUT, OS_OUTPUT, OS_ERRORS };
enum os_kind { OS_MISSING, OS_FILE, OS_FOLDER, OS_OTHER };

/* Of a standard stream, or of what os_open gave. */
struct source os_source(int file);
struct sink os_sink(int file);
bool os_is_terminal(int file);
/* Whether it is a terminal that takes the escape sequences for colour. */
bool os_shows_colour(int file);

/* Each gives -1 on failure. os_create refuses a file that exists. */
int os_open(const char *path);
int os_create(const char *path);
bool os_close(int file);

/* A link is OS_OTHER unless it is followed. For OS_MISSING, errno says why. */
enum os_kind os_kind_of(const char *path, bool follow_links);
/* What changes when a file does. All zeros if it is missing. */
struct os_stamp {
    int64_t size;
    int64_t modified; /* in nanoseconds */
    int64_t changed;  /* the same, for anything about it; a user cannot set this back */
    int64_t identity;
};

struct os_stamp os_stamp_of(const char *path);

FFWD_INLINE bool stamps_are_equal(struct os_stamp one, struct os_stamp other) {
    return memcmp(&one, &other, sizeof one) == 0;
}

/* Makes now its time of modification, if it can. */
void os_touch(const char *path);
/* Whether the system's permissions let it run. */
bool os_may_execute(const char *path);
/* Adds the names in a folder, but for . and .. */
bool os_list(const char *folder, struct ffwd_arena *arena, struct strings *names);
bool os_make_folder(const char *path);
/* Makes it unless it is there. False unless it is then the user's, and nobody else may use it. */
bool os_make_own_folder(const char *path);
/* A symbolic link at `path`. Not every system or disk has them. */
bool os_make_link(const char *target, const char *path);
bool os_allow_executing(const char *path);
/* Replaces a file that is there. */
bool os_rename(const char *from, const char *to);
/* A file, a link or an empty folder. */
bool os_remove(const char *path);

/* A path from the root, with links resolved, to something that exists; else NULL. */
const char *os_absolute(struct ffwd_arena *arena, const char *path);
/* Makes a new folder, which only its owner may use, in `parent`, or with the system's temporary
 * files if that is NULL. Returns its absolute path, or NULL. */
const char *os_private_folder(struct ffwd_arena *arena, const char *parent);
/* The part after the last separator. */
const char *os_base_name(const char *path);

#endif
