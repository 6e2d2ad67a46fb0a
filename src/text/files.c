/* Reads, writes and removes whole files through os/files.h. */
#include "text/files.h"

#include "os/files.h"
#include "os/system.h"

#include <errno.h>

bool file_read(const char *path, struct buffer *bytes, size_t most, struct fault *fault) {
    int file = os_open(path);
    if (file < 0) return FAULT_CANNOT(fault, "open") || fault_in(fault, path);
    bool read = buffer_read(bytes, os_source(file), most) || FAULT_CANNOT(fault, "read");
    (void)os_close(file);
    return read || fault_in(fault, path);
}

bool file_write(const char *path, const char *bytes, size_t count, struct fault *fault) {
    int file = os_create(path);
    if (file < 0) return FAULT_CANNOT(fault, "write") || fault_in(fault, path);
    struct sink sink = os_sink(file);
    bool written = sink.write(&sink, bytes, count) || FAULT_CANNOT(fault, "write");
    if (!os_close(file)) written = FAULT_CANNOT(fault, "write");
    if (!written) (void)os_remove(path);
    return written || fault_in(fault, path);
}

bool remove_tree(const char *path) {
    struct ffwd_arena arena = {0};
    struct strings names = {0};
    bool emptied = os_kind_of(path, false) != OS_FOLDER || os_list(path, &arena, &names);
    for (size_t i = 0; i < names.count; i++)
        emptied &= remove_tree(string_format(&arena, "%s/%s", path, names.item[i]));
    int failure = errno;
    ffwd_arena_close(&arena);
    errno = failure;
    return emptied && os_remove(path);
}

const char *path_folder(struct ffwd_arena *arena, const char *path) {
    int length = (int)(os_base_name(path) - path);
    return length == 0 ? "." : string_format(arena, "%.*s", length, path);
}

const char *path_from_root(struct ffwd_arena *arena, const char *path) {
    const char *folder = os_absolute(arena, path_folder(arena, path));
    return folder ? path_join(arena, folder, os_base_name(path)) : NULL;
}

const char *path_within(struct ffwd_arena *arena, const char *folder, const char *path) {
    bool has_drive = os_ways.windows_shell && *path && (*path == '\\' || path[1] == ':');
    return *path == '/' || has_drive ? path : path_join(arena, folder, path);
}

struct strings make_folders(struct ffwd_arena *arena, const char *path) {
    struct strings made = {0};
    if (!*path || os_kind_of(path, true) != OS_MISSING) return made;
    for (size_t end = 1; path[end - 1]; end++) {
        if (path[end] && !strchr("/\\", path[end])) continue;
        const char *folder = string_format(arena, "%.*s", (int)end, path);
        if (os_make_folder(folder)) strings_add(arena, &made, folder);
    }
    return made;
}

const char *users_folder(struct ffwd_arena *arena, const char *variable, const char *in_home) {
    const char *folder = os_variable(arena, variable);
    const char *home = os_variable(arena, "HOME");
    if (!folder && home) folder = path_join(arena, home, in_home);
    return folder ? path_join(arena, folder, "ffwd") : NULL;
}
