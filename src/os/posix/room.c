/* Walks a confined program's folders, and follows no link. */
#include "os/posix/room.h"

#include "base/strings.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DEEPEST = 12 };

struct room {
    int64_t bytes;
    int files;
};

/* False once there is no room left. A name may go at any moment, since the program is running. */
static bool take_room(struct room *room, int parent, const char *name, int depth) {
    struct stat status;
    if (fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0) return true;
    if (S_ISREG(status.st_mode)) room->bytes -= status.st_size;
    if (room->bytes < 0 || --room->files < 0 || depth > DEEPEST) return false;
    if (!S_ISDIR(status.st_mode)) return true;
    if ((status.st_mode & S_IRWXU) != S_IRWXU)
        (void)fchmodat(parent, name, S_IRWXU, AT_SYMLINK_NOFOLLOW);
    int file = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *folder = file < 0 ? NULL : fdopendir(file);
    if (!folder) return file < 0 || close(file) == 0;
    bool fits = true;
    for (struct dirent *entry; fits && (entry = readdir(folder));)
        if (!string_is(entry->d_name, ".") && !string_is(entry->d_name, ".."))
            fits = take_room(room, file, entry->d_name, depth + 1);
    (void)closedir(folder);
    return fits;
}

bool has_filled_folders(const struct command_line *line) {
    struct room room = {line->most_bytes, OS_MOST_FILES};
    const char *folder = line->strings;
    for (size_t i = 0; i < line->count[LIST_WRITABLE]; i++) {
        folder += strlen(folder) + 1;
        if (!take_room(&room, AT_FDCWD, folder, 0)) return true;
    }
    return false;
}
