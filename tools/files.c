#include "tools/files.h"

#include "os/files.h"
#include "text/reader.h"

#include <errno.h>

bool file_read(const char *path, struct buffer *bytes, size_t most, struct fault *fault) {
    int file = os_open(path);
    if (file < 0) return FAULT_CANNOT(fault, "open");
    bool read = buffer_read(bytes, os_source(file), most) || FAULT_CANNOT(fault, "read");
    (void)os_close(file);
    return read;
}

bool file_write(const char *path, const char *bytes, size_t count, struct fault *fault) {
    int file = os_create(path);
    if (file < 0) return FAULT_CANNOT(fault, "write");
    struct sink sink = os_sink(file);
    bool written = sink.write(&sink, bytes, count) || FAULT_CANNOT(fault, "write");
    return (os_close(file) || FAULT_CANNOT(fault, "write")) && written;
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

/* The folder may end in a separator already. */
static const char *path_in(struct ffwd_arena *arena, const char *folder, const char *name) {
    return string_format(arena, "%s%s%s", folder, *os_base_name(folder) ? "/" : "", name);
}

bool list_files(const char *folder, struct ffwd_arena *arena, struct strings *paths,
                struct fault *fault) {
    struct strings names = {0};
    if (!os_list(folder, arena, &names)) return FAULT_CANNOT(fault, "open");
    strings_sort(&names);
    for (size_t i = 0; i < names.count; i++) {
        if (names.item[i][0] == '.') continue;
        const char *path = path_in(arena, folder, names.item[i]);
        if (os_kind_of(path, false) != OS_FOLDER)
            strings_add(arena, paths, path);
        else if (!list_files(path, arena, paths, fault))
            return false;
    }
    return !arena->failed || FAULT_NO_MEMORY(fault);
}

const char *path_from_root(struct ffwd_arena *arena, const char *path) {
    const char *name = os_base_name(path);
    const char *folder = os_absolute(
        arena, name == path ? "." : string_format(arena, "%.*s", (int)(name - path), path));
    return folder ? path_in(arena, folder, name) : NULL;
}

void drop_byte_order_mark(struct buffer *text) {
    size_t width = strlen(BYTE_ORDER_MARK);
    if (text->length < width || !string_starts(text->bytes, BYTE_ORDER_MARK)) return;
    text->length -= width;
    memmove(text->bytes, text->bytes + width, text->length + 1);
}
