/* Writes all the files of a new folder, or none of them. */
#include "tools/new.h"

#include "os/files.h"
#include "os/system.h"
#include "text/files.h"
#include "tools/new_files.h"

/* Adds to `made` each folder and file that it makes. */
static bool write_files(const struct new_files *files, const struct strings *paths,
                        struct strings *made, struct fault *fault) {
    struct ffwd_arena *arena = files->arena;
    for (size_t i = 0; i < paths->count; i++) {
        const char *path = paths->item[i];
        struct strings folders = make_folders(arena, path_folder(arena, path));
        for (size_t j = 0; j < folders.count; j++) strings_add(arena, made, folders.item[j]);
        if (!file_write(path, files->texts.item[i], strlen(files->texts.item[i]), fault))
            return false;
        strings_add(arena, made, path);
    }
    return true;
}

bool write_new_folder(struct inference *inference, const char *folder, struct strings *written,
                      struct fault *fault) {
    struct new_files files;
    struct strings paths = {0};
    struct strings made = {0};
    if (!list_new_files(&files, inference, fault)) return false;
    for (size_t i = 0; i < files.names.count; i++)
        strings_add(files.arena, &paths, path_join(files.arena, folder, files.names.item[i]));
    if (files.arena->failed) return FAULT_NO_MEMORY(fault);
    for (size_t i = 0; i < paths.count; i++)
        if (os_kind_of(paths.item[i], false) != OS_MISSING)
            return FAULT(fault, BLAME_SYSTEM,
                         "it exists already, so nothing was written; name another folder") ||
                   fault_in(fault, paths.item[i]);
    os_defer_interrupts();
    bool is_whole = write_files(&files, &paths, &made, fault);
    while (!is_whole && made.count > 0) (void)os_remove(made.item[--made.count]);
    os_allow_interrupts();
    *written = paths;
    return is_whole;
}
