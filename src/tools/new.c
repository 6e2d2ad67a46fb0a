/* Writes all the files of a new folder, or none of them. */
#include "tools/new.h"

#include "os/files.h"
#include "text/files.h"
#include "tools/new_files.h"

bool write_new_folder(struct inference *inference, const char *folder, struct strings *written,
                      struct fault *fault) {
    struct new_files files;
    struct strings paths = {0};
    if (!list_new_files(&files, inference, fault)) return false;
    for (size_t i = 0; i < files.names.count; i++)
        strings_add(files.arena, &paths, path_join(files.arena, folder, files.names.item[i]));
    if (files.arena->failed) return FAULT_NO_MEMORY(fault);
    for (size_t i = 0; i < paths.count; i++)
        if (os_kind_of(paths.item[i], false) != OS_MISSING)
            return FAULT(fault, BLAME_CALL,
                         "exists already, so nothing was written; name another folder") ||
                   fault_in(fault, paths.item[i]);
    for (size_t i = 0; i < paths.count; i++) {
        make_folders(files.arena, path_folder(files.arena, paths.item[i]));
        if (file_write(paths.item[i], files.texts.item[i], strlen(files.texts.item[i]), fault))
            continue;
        while (i-- > 0) (void)remove_tree(paths.item[i]);
        return false;
    }
    *written = paths;
    return true;
}
