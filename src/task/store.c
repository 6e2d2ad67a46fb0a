/* What works on any store, and the store of the embedded files. */
#include "task/store.h"

#include "base/assets.h"

void store_list_path(const char *folder, const char *path, struct ffwd_arena *arena,
                     struct strings *names) {
    if (!string_starts(path, folder)) return;
    const char *rest = path + strlen(folder);
    if (!string_ends(folder, "/") && *rest++ != '/') return;
    const char *name = string_format(arena, "%.*s", (int)strcspn(rest, "/") + 1, rest);
    if (!strings_have(names, name)) strings_add(arena, names, name);
}

static bool list_embedded(const char *folder, struct ffwd_arena *arena, struct strings *names,
                          struct fault *fault) {
    for (const struct asset *asset = assets; asset->name; asset++)
        store_list_path(folder, asset->name, arena, names);
    strings_sort(names);
    return !arena->failed || FAULT_NO_MEMORY(fault);
}

static bool read_embedded(const char *path, struct buffer *bytes, size_t most,
                          struct fault *fault) {
    const struct asset *asset = asset_named(path);
    if (!asset) return FAULT(fault, BLAME_SYSTEM, "there is no such file") || fault_in(fault, path);
    return buffer_read(bytes, source_memory(asset->bytes, asset->length), most) ||
           FAULT_CANNOT(fault, "read");
}

static enum program_kind kind_of_embedded(const char *path) {
    return string_ends(path, ".c") ? SOURCE_FILE : NOT_A_PROGRAM;
}

const struct store embedded_store = {false, list_embedded, read_embedded, kind_of_embedded};

bool store_find_files(struct stored_file folder, struct ffwd_arena *arena, struct strings *paths,
                      struct fault *fault) {
    struct strings names = {0};
    if (!folder.store->list(folder.path, arena, &names, fault)) return false;
    for (size_t i = 0; i < names.count; i++) {
        struct stored_file inner = {folder.store, path_join(arena, folder.path, names.item[i])};
        if (!string_ends(names.item[i], "/"))
            strings_add(arena, paths, inner.path);
        else if (!store_find_files(inner, arena, paths, fault))
            return false;
    }
    return !arena->failed || FAULT_NO_MEMORY(fault);
}

const char *store_read_text(struct stored_file file, struct ffwd_arena *arena,
                            struct fault *fault) {
    struct buffer bytes = {0};
    const char *text = NULL;
    if (file.store->read(file.path, &bytes, LARGEST_SOURCE, fault) && require_utf8(&bytes, fault)) {
        unify_line_ends(&bytes);
        text = string_format(arena, "%s", bytes.bytes);
    } else if (fault->blame == BLAME_INPUT) {
        fault->blame = BLAME_PROBLEM;
        fault_in(fault, file.path);
    }
    buffer_free(&bytes);
    if (!arena->failed) return text;
    (void)FAULT_NO_MEMORY(fault);
    return NULL;
}
