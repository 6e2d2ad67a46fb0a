/* Writes and reads the records of an entry. */
#include "run/cache/entry.h"

#include "os/files.h"
#include "run/dependencies.h"
#include "text/files.h"
#include "text/saved.h"

enum record_kind { READ_FILE, HEADER, PRODUCT, EXECUTABLE_PRODUCT };

/* In an entry it is followed by a path with its NUL, and by a product's bytes. */
struct record {
    int64_t kind;
    int64_t choice;
    struct key state;
    uint64_t path_bytes;
    uint64_t length;
};

struct cursor {
    size_t at;
    struct record record;
    const char *path;
    const char *bytes;
};

static bool next_record(const struct buffer *entry, struct cursor *cursor) {
    if (entry->length - cursor->at < sizeof cursor->record) return false;
    memcpy(&cursor->record, entry->bytes + cursor->at, sizeof cursor->record);
    cursor->path = entry->bytes + cursor->at + sizeof cursor->record;
    cursor->bytes = cursor->path + cursor->record.path_bytes;
    cursor->at += sizeof cursor->record + cursor->record.path_bytes + cursor->record.length;
    return true;
}

static bool add_record(struct buffer *entry, struct record record, const char *path,
                       const char *bytes) {
    record.path_bytes = strlen(path) + 1;
    return buffer_append(entry, (const char *)&record, sizeof record) &&
           buffer_append(entry, path, record.path_bytes) &&
           buffer_append(entry, bytes, record.length);
}

/* By its bytes, because a time of modification can be set back. All zeros if there are none. */
static struct key read_state(const char *path, struct buffer *text) {
    struct fault unread;
    if (os_kind_of(path, true) != OS_FILE || !file_read(path, text, LARGEST_FILE, &unread)) {
        text->length = 0;
        return (struct key){0, 0};
    }
    return key_mix_bytes((struct key){1, 1}, text->bytes, text->length);
}

static struct key stamp_state(const char *path) {
    struct os_stamp stamp = os_stamp_of(path);
    return key_mix_bytes((struct key){0, 0}, (const char *)&stamp, sizeof stamp);
}

struct listing {
    struct buffer *entry;
    struct ffwd_arena *arena;
    const struct program *program;
    struct set paths;
    struct buffer text; /* of the latest file */
};

/* One that has changed since the build began may not be what the compiler read. */
static bool add_file(struct listing *listing, const char *path) {
    int64_t known =
        set_add(&listing->paths, key_mix_bytes((struct key){0, 0}, path, strlen(path)), 0);
    if (known != SET_ABSENT) return known != SET_NO_MEMORY;
    struct record record = {.kind = READ_FILE, .state = read_state(path, &listing->text)};
    if (os_stamp_of(path).changed > listing->program->build.began) return false;
    return add_record(listing->entry, record, path, "");
}

/* `#include "name"` and `__has_include("name")` look beside the file, and then beside the source.
 */
static void list_candidates(struct listing *listing, const char *path, const char *text,
                            struct strings *candidates) {
    struct ffwd_arena *arena = listing->arena;
    for (const char *at = text; (at = strstr(at, "include"));) {
        at += strlen("include");
        at += strspn(at, " \t(");
        if (*at != '"') continue;
        const char *name = string_format(arena, "%.*s", (int)strcspn(at + 1, "\"\n"), at + 1);
        const char *folder = listing->program->blanks.value[BLANK_SOURCE_FOLDER];
        strings_add(arena, candidates, path_within(arena, path_folder(arena, path), name));
        if (folder) strings_add(arena, candidates, path_within(arena, folder, name));
    }
}

/* Each of these brings in something that no list of files has. The system's own headers only speak
 * of them in comments. */
static bool has_hidden_input(const char *path, const char *text) {
    static const char *const words[] = {"__TIME__", "__TIMESTAMP__", "__DATE__", "incbin",
                                        "__has_embed"};
    for (size_t i = 0; !string_starts(path, "/usr/") && i < FFWD_COUNT(words); i++)
        if (strstr(text, words[i])) return true;
    return false;
}

static bool add_dependency(struct listing *listing, const char *path) {
    struct strings candidates = {0};
    bool is_ours = string_starts(path, listing->program->build.workspace_folder);
    if (is_ours) return true;
    if (os_kind_of(path, true) != OS_FILE || !add_file(listing, path)) return false;
    (void)read_state(path, &listing->text);
    if (listing->text.length == 0) return true;
    if (has_hidden_input(path, listing->text.bytes)) return false;
    list_candidates(listing, path, listing->text.bytes, &candidates);
    for (size_t i = 0; i < candidates.count; i++)
        if (!add_file(listing, candidates.item[i])) return false;
    return !listing->arena->failed;
}

static bool reads_environment(const struct program *program, struct buffer *rule) {
    struct fault unread;
    return !file_read(program->blanks.value[BLANK_DEPENDENCIES], rule, LARGEST_SOURCE, &unread) ||
           strstr(rule->bytes, "# env-dep:"); /* rustc's note of env!() */
}

/* A precompiled header serves every folder, so a path that was meant from the current one stays so.
 */
bool entry_add_dependencies(struct buffer *entry, struct workspace *workspace,
                            const struct program *program) {
    if (!strstr(program->language->build, "{dependencies}")) return true;
    struct ffwd_arena arena = {0};
    struct listing listing = {.entry = entry, .arena = &arena, .program = program};
    const char *here = program->build.is_header ? "" : os_absolute(&arena, ".");
    struct strings files = listed_dependencies(program, &arena);
    bool added = here && files.count > 0 && !reads_environment(program, &listing.text);
    for (size_t i = 0; added && i < files.count; i++)
        if (!string_starts(files.item[i], workspace->cache))
            added = add_dependency(&listing, path_within(&arena, here, files.item[i]));
    added = added && !arena.failed;
    buffer_free(&listing.text);
    set_clear(&listing.paths);
    ffwd_arena_close(&arena);
    return added;
}

static bool add_products_in(struct buffer *entry, struct ffwd_arena *arena, const char *folder,
                            const char *inner) {
    struct strings names = {0};
    struct buffer bytes = {0};
    struct fault unread;
    bool added = os_list(path_join(arena, folder, inner), arena, &names);
    for (size_t i = 0; added && i < names.count; i++) {
        const char *name = path_join(arena, inner, names.item[i]);
        const char *path = path_join(arena, folder, name);
        if (os_kind_of(path, false) == OS_FOLDER) {
            added = add_products_in(entry, arena, folder, name);
            continue;
        }
        added = file_read(path, &bytes, LARGEST_FILE, &unread);
        struct record record = {.kind = os_may_execute(path) ? EXECUTABLE_PRODUCT : PRODUCT,
                                .length = bytes.length};
        added = added && add_record(entry, record, name, bytes.bytes);
    }
    buffer_free(&bytes);
    return added;
}

bool entry_add_products(struct buffer *entry, const struct program *program) {
    struct ffwd_arena arena = {0};
    bool added = add_products_in(entry, &arena, program->folder, "") && !arena.failed;
    ffwd_arena_close(&arena);
    return added;
}

bool entry_add_header(struct buffer *entry, const char *path, size_t choice) {
    struct record record = {.kind = HEADER, .choice = (int64_t)choice, .state = stamp_state(path)};
    return add_record(entry, record, path, "");
}

bool entry_is_current(const struct buffer *entry) {
    struct buffer text = {0};
    bool is_current = true;
    for (struct cursor cursor = {0}; is_current && next_record(entry, &cursor);) {
        if (cursor.record.kind != READ_FILE) continue;
        struct key state = read_state(cursor.path, &text);
        is_current = memcmp(&state, &cursor.record.state, sizeof state) == 0;
    }
    buffer_free(&text);
    return is_current;
}

/* `#include <bits/stdc++.h>` would find FOLDER/bits/stdc++.h first, and <vector> FOLDER/vector. */
static bool is_hidden_by(const char *folder, const char *path, struct ffwd_arena *arena) {
    const char *name = os_base_name(path);
    const char *bits = strstr(path, "/bits/");
    const char *other = path_join(arena, folder, bits ? bits + 1 : name);
    if (os_kind_of(other, true) != OS_FILE || os_kind_of(path, true) != OS_FILE) return false;
    return !stamps_are_equal(os_stamp_of(other), os_stamp_of(path));
}

bool entry_is_hidden_by(const struct buffer *entry, const struct strings *folders) {
    struct ffwd_arena arena = {0};
    bool is_hidden = false;
    for (struct cursor cursor = {0}; !is_hidden && next_record(entry, &cursor);)
        for (size_t i = 0; cursor.record.kind == READ_FILE && i < folders->count; i++)
            is_hidden |= is_hidden_by(folders->item[i], cursor.path, &arena);
    is_hidden |= arena.failed;
    ffwd_arena_close(&arena);
    return is_hidden;
}

struct kept_header entry_header(const struct buffer *entry) {
    for (struct cursor cursor = {0}; next_record(entry, &cursor);) {
        if (cursor.record.kind != HEADER) continue;
        struct key state = stamp_state(cursor.path);
        bool is_untouched = memcmp(&state, &cursor.record.state, sizeof state) == 0;
        return (struct kept_header){cursor.path, (size_t)cursor.record.choice, is_untouched};
    }
    return (struct kept_header){0};
}

/* What planning put in the folder is there already. */
bool entry_restore_products(const struct buffer *entry, const struct program *program) {
    struct ffwd_arena arena = {0};
    struct fault unwritten;
    bool restored = true;
    for (struct cursor cursor = {0}; restored && next_record(entry, &cursor);) {
        if (cursor.record.kind != PRODUCT && cursor.record.kind != EXECUTABLE_PRODUCT) continue;
        const char *path = path_join(&arena, program->folder, cursor.path);
        if (os_kind_of(path, false) != OS_MISSING) continue;
        make_folders(&arena, path_folder(&arena, path));
        restored = file_write(path, cursor.bytes, cursor.record.length, &unwritten);
        if (restored && cursor.record.kind == EXECUTABLE_PRODUCT)
            restored = os_allow_executing(path);
    }
    ffwd_arena_close(&arena);
    return restored;
}
