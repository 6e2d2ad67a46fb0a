/* Fingerprints a package's files, as they are written and as they are found on disk. */
#include "tools/package/seal.h"

#include "os/files.h"
#include "text/files.h"
#include "text/saved.h"

#define SEAL_LEAD "# ffwd-fingerprint: "
#define SEAL_FORMAT SEAL_LEAD "%016" PRIx64 "%016" PRIx64 "\n"

struct inspection {
    const char *folder;
    const char *settings_name;
    struct buffer settings; /* without the comment */
    struct key seal;
    struct buffer bytes;
    struct ffwd_arena arena;
};

void seal_add(struct key *seal, const char *name, const struct buffer *bytes) {
    struct key file = key_mix_bytes((struct key){0, 0}, name, strlen(name));
    file = key_mix_bytes(file, bytes->bytes, bytes->length);
    seal->first += file.first;
    seal->second += file.second;
}

void seal_write(struct key seal, struct writer *out) {
    writer_format(out, SEAL_FORMAT, seal.first, seal.second);
}

/* Hidden files count, and ffwd writes no empty folder and no link to a folder. */
static bool add_all_in(struct inspection *inspection, const char *name) {
    struct ffwd_arena *arena = &inspection->arena;
    const char *path = path_join(arena, inspection->folder, name);
    struct fault unread;
    if (string_is(name, inspection->settings_name)) return true;
    if (os_kind_of(path, false) != OS_FOLDER) {
        if (os_kind_of(path, true) != OS_FILE) return false;
        if (!file_read(path, &inspection->bytes, LARGEST_FILE, &unread)) return false;
        seal_add(&inspection->seal, name, &inspection->bytes);
        return true;
    }
    struct strings names = {0};
    if (!os_list(path, arena, &names) || names.count == 0) return false;
    for (size_t i = 0; i < names.count; i++)
        if (!add_all_in(inspection, path_join(arena, name, names.item[i]))) return false;
    return true;
}

/* The comment, or NULL if the folder has no settings file with one. */
static const char *find_comment(struct inspection *inspection) {
    static const char *const names[] = {"problem.yaml", "init.yml", "config.yml"};
    struct buffer *text = &inspection->settings;
    for (size_t i = 0; i < FFWD_COUNT(names); i++) {
        const char *path = path_join(&inspection->arena, inspection->folder, names[i]);
        struct fault unread;
        if (os_kind_of(path, false) != OS_FILE) continue;
        if (!file_read(path, text, LARGEST_SOURCE, &unread)) return NULL;
        const char *line_before = strstr(text->bytes, "\n" SEAL_LEAD);
        if (!line_before) return NULL;
        inspection->settings_name = names[i];
        text->length = (size_t)(line_before + 1 - text->bytes);
        return line_before + 1;
    }
    return NULL;
}

bool seal_is_unbroken(const char *folder) {
    struct inspection inspection = {.folder = folder};
    const char *comment = find_comment(&inspection);
    bool is_unbroken = comment && add_all_in(&inspection, "");
    if (is_unbroken) {
        struct key *seal = &inspection.seal;
        seal_add(seal, inspection.settings_name, &inspection.settings);
        is_unbroken = string_is(
            comment, string_format(&inspection.arena, SEAL_FORMAT, seal->first, seal->second));
    }
    buffer_free(&inspection.settings);
    buffer_free(&inspection.bytes);
    ffwd_arena_close(&inspection.arena);
    return is_unbroken;
}
