/* Looks at names and times, and so does not mind how an editor saves. */
#include "cli/watched_files.h"

#include "run/dependencies.h"

struct watched_file {
    const char *path;
    struct key state;
    struct watched_file *next;
};

static bool is_editors_own(const char *name) {
    if (string_ends(name, ".prob")) return false; /* cph's are hidden */
    return strchr(".#", *name) || string_ends(name, "~") || string_is(name, "4913");
}

static bool is_part_of_problem(const char *name) {
    static const char *const endings[] = {".layout", "problem.yaml", "samples", "tests", "test"};
    for (size_t i = 0; i < FFWD_COUNT(endings); i++)
        if (string_ends(name, endings[i])) return true;
    if (string_ends(name, ".txt")) return string_starts(name, "in") || string_starts(name, "ans");
    return is_source_name(name);
}

static bool is_busy_folder(const struct watched_files *files, struct os_stamp stamp) {
    for (size_t i = 0; i < FFWD_COUNT(files->busy_folder); i++)
        if (os_stamp_of(files->busy_folder[i]).identity == stamp.identity) return true;
    return false;
}

/* A file's is its stamp, and a folder's the names in it. */
static struct key state_of(const struct watched_files *files, const char *path,
                           struct os_stamp stamp) {
    struct key state = {0, 0};
    if (os_kind_of(path, true) != OS_FOLDER)
        return key_mix_bytes(state, (const char *)&stamp, sizeof stamp);
    struct ffwd_arena arena = {0};
    struct strings names = {0};
    bool is_busy = is_busy_folder(files, stamp);
    (void)os_list(path, &arena, &names);
    strings_sort(&names);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.item[i];
        if (is_editors_own(name) || (is_busy && !is_part_of_problem(name))) continue;
        state = key_mix_bytes(state, name, strlen(name));
    }
    ffwd_arena_close(&arena);
    return state;
}

bool watched_files_add(struct watched_files *files, const char *path, struct os_stamp stamp) {
    if (strstr(path, ".ffwd-")) return true; /* one of our temporary folders */
    int64_t known =
        set_add(&files->paths, key_mix_bytes((struct key){0, 0}, path, strlen(path)), 0);
    if (known != SET_ABSENT) return known != SET_NO_MEMORY;
    struct watched_file *file = FFWD_TAKE(&files->arena, struct watched_file, 1);
    if (!file) return false;
    *file = (struct watched_file){string_format(&files->arena, "%s", path),
                                  state_of(files, path, stamp), files->first};
    files->first = file;
    return !files->arena.failed;
}

bool watched_files_differ(struct watched_files *files, bool accepts) {
    bool differs = false;
    for (struct watched_file *file = files->first; file; file = file->next) {
        struct key now = state_of(files, file->path, os_stamp_of(file->path));
        differs |= memcmp(&now, &file->state, sizeof now) != 0;
        if (accepts) file->state = now;
    }
    return differs;
}

void watched_files_close(struct watched_files *files) {
    set_clear(&files->paths);
    ffwd_arena_close(&files->arena);
}
