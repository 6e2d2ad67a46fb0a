/* The store of the files on disk. */
#include "os/files.h"
#include "run/program.h"
#include "task/store.h"
#include "text/files.h"
#include "text/reading_list.h"

/* Whether a link leads to a folder that the path has come through. Following it would never end. */
static bool leads_back(struct ffwd_arena *arena, const char *link) {
    const char *target = os_absolute(arena, link);
    if (!target) return false;
    for (const char *slash = link; (slash = strchr(slash + 1, '/'));) {
        const char *passed =
            os_absolute(arena, string_format(arena, "%.*s", (int)(slash - link), link));
        if (passed && string_is(passed, target)) return true;
    }
    return false;
}

static bool list_on_disk(const char *folder, struct ffwd_arena *arena, struct strings *names,
                         struct fault *fault) {
    struct strings all = {0};
    reading_list_add(folder);
    if (!os_list(folder, arena, &all))
        return FAULT_CANNOT(fault, "open") || fault_in(fault, folder);
    strings_sort(&all);
    for (size_t i = 0; i < all.count; i++) {
        const char *name = all.item[i];
        const char *path = path_join(arena, folder, name);
        if (name[0] == '.') continue;
        if (os_kind_of(path, true) != OS_FOLDER)
            strings_add(arena, names, name);
        else if (os_kind_of(path, false) == OS_FOLDER || !leads_back(arena, path))
            strings_add(arena, names, string_format(arena, "%s/", name));
    }
    return !arena->failed || FAULT_NO_MEMORY(fault);
}

static enum program_kind kind_on_disk(const char *path) {
    if (!is_program(path)) return NOT_A_PROGRAM;
    return language_of(path, NULL) ? SOURCE_FILE : EXECUTABLE_FILE;
}

const struct store disk_store = {true, list_on_disk, users_file_read, kind_on_disk};
