/* Decides what the cache can do for a build, and makes the precompiled bits/stdc++.h. */
#include "run/cache/reuse.h"

#include "os/files.h"
#include "run/build.h"
#include "run/cache/entry.h"
#include "text/files.h"
#include "text/saved.h"

#define HEADER_LINE "#include <bits/stdc++.h>\n"

static const char *skip_comments(const char *at) {
    for (;;) {
        at += strspn(at, " \t\r\n");
        const char *closing = string_starts(at, "//") ? "\n" : "*/";
        const char *end =
            *at == '/' && at[1] && strchr("/*", at[1]) ? strstr(at + 2, closing) : NULL;
        if (!end || end[-1] == '\\') return at;
        at = end + strlen(closing);
    }
}

/* A macro or a pragma before that line could change what the header means. */
static bool starts_with_header(const struct program *program) {
    struct buffer text = {0};
    struct fault unread;
    bool starts = file_read(program->blanks.value[BLANK_SOURCE], &text, LARGEST_SOURCE, &unread);
    if (starts) drop_byte_order_mark(&text);
    const char *at = starts ? skip_comments(text.bytes) : "";
    for (const char *const *part = (const char *const[]){"#", "include", "<bits/stdc++.h>", NULL};
         starts && *part; part++) {
        at += strspn(at, " \t");
        starts = string_starts(at, *part);
        if (starts) at += strlen(*part);
    }
    buffer_free(&text);
    return starts;
}

static void want_header(struct workspace *workspace, const struct program *program,
                        struct key key) {
    for (const struct program *other = workspace->wanted_headers; other; other = other->build.next)
        if (memcmp(&other->build.key, &key, sizeof key) == 0) return;
    struct program *wanted = FFWD_TAKE(&workspace->arena, struct program, 1);
    if (!wanted) return;
    *wanted = *program;
    wanted->is_confined = false; /* nothing of that program's goes into it */
    wanted->build = (struct build){.key = key, .next = workspace->wanted_headers};
    workspace->wanted_headers = wanted;
}

/* Gives the folder of the precompiled header that suits the program, or NULL. One that the cache
 * lacks is noted as wanted. An entry with no header says that none can be made. */
static const char *find_header(struct workspace *workspace, struct program *program) {
    struct buffer entry = {0};
    struct strings searched = {0};
    struct key key;
    if (!header_key(workspace, program, &key, &searched)) return NULL;
    bool is_there = cache_read(workspace->cache, key, &entry) && entry_is_current(&entry);
    struct kept_header kept = is_there ? entry_header(&entry) : (struct kept_header){0};
    const char *folder = NULL;
    if (!is_there || (kept.path && !kept.is_untouched)) {
        want_header(workspace, program, key);
    } else if (kept.path && !entry_is_hidden_by(&entry, &searched)) {
        folder = path_folder(&workspace->arena, kept.path);
        program->build.choice = kept.choice;
        program->build.header_key = key;
    }
    buffer_free(&entry);
    return folder;
}

/* The compiler is told to include the header, and finds the precompiled one beside it. Sanitizers
 * need one of their own, and making both side by side spares a second wait. */
static void offer_header(struct workspace *workspace, struct program *program) {
    if (!program->language->precompile || !starts_with_header(program)) return;
    const char *folder = find_header(workspace, program);
    if (folder) {
        os_touch(folder);
        program->blanks.value[BLANK_PRECOMPILED] = path_join(&workspace->arena, folder, "header.h");
        return;
    }
    struct program twin = *program;
    const char **sanitizers = &twin.blanks.value[BLANK_SANITIZERS];
    *sanitizers = *sanitizers ? NULL : sanitizer_flags(workspace, program);
    (void)find_header(workspace, &twin);
}

static void note_beginning(struct workspace *workspace, struct program *program) {
    program->build.workspace_folder = workspace->folder;
    os_touch(program->folder);
    program->build.began = os_stamp_of(program->folder).changed;
}

bool reuse_build(struct workspace *workspace, struct program *program) {
    struct build *build = &program->build;
    if (workspace->is_fresh || !program->language->is_cached) return false;
    if (!workspace->cache) workspace->cache = cache_open(&workspace->arena);
    if (!workspace->cache) return false;
    note_beginning(workspace, program);
    build->has_key = build_key(workspace, program, &build->key);
    if (!build->has_key) return false;
    struct buffer entry = {0};
    bool is_reused = cache_read(workspace->cache, build->key, &entry) && entry_is_current(&entry) &&
                     entry_restore_products(&entry, program);
    buffer_free(&entry);
    if (!is_reused) offer_header(workspace, program);
    return is_reused;
}

/* A compiler does not list what a precompiled header was made from, so that entry's records are
 * taken over. A choice that looks beside the source reads files that nobody lists. */
void remember_build(struct workspace *workspace, struct program *program) {
    const struct build *build = &program->build;
    const char *choice = program->blanks.value[BLANK_CHOICE];
    if (!build->has_key || (choice && strstr(choice, "{source_folder}"))) return;
    struct buffer entry = {0};
    struct key now;
    bool is_sound =
        build_key(workspace, program, &now) && memcmp(&now, &build->key, sizeof now) == 0;
    if (is_sound && program->blanks.value[BLANK_PRECOMPILED])
        is_sound = cache_read(workspace->cache, build->header_key, &entry);
    if (is_sound && entry_add_dependencies(&entry, workspace, program) &&
        entry_add_products(&entry, program))
        cache_write(workspace->cache, build->key, &entry);
    buffer_free(&entry);
}

/* clang keeps the path of the header, so that is built in the place where it stays. */
static bool begin_header(struct workspace *workspace, struct program *header) {
    struct ffwd_arena *arena = &workspace->arena;
    const char **value = header->blanks.value;
    struct fault fault;
    header->folder = os_private_folder(arena, workspace->cache);
    if (!header->folder) return false;
    value[BLANK_SOURCE] = path_join(arena, header->folder, "header.h");
    value[BLANK_PROGRAM] = path_join(arena, header->folder, "header.h.gch");
    value[BLANK_DEPENDENCIES] = path_join(arena, header->folder, "header.d");
    value[BLANK_SOURCE_FOLDER] = NULL;
    note_beginning(workspace, header);
    header->build.workspace_folder = workspace->cache;
    header->build.is_header = true;
    return supply_headers(workspace, header, &fault) &&
           file_write(value[BLANK_SOURCE], HEADER_LINE, strlen(HEADER_LINE), &fault) &&
           build_begin(workspace, header, &fault);
}

static void remove_earlier_header(struct workspace *workspace, struct key key) {
    struct buffer entry = {0};
    const char *path = cache_read(workspace->cache, key, &entry) ? entry_header(&entry).path : NULL;
    if (path && string_starts(path, workspace->cache))
        (void)remove_tree(path_folder(&workspace->arena, path));
    buffer_free(&entry);
}

/* A failure is remembered too, or every command would try again. */
static bool remember_header(struct workspace *workspace, const struct program *header) {
    struct buffer entry = {0};
    if (header->state == CANNOT_BUILD_HERE) return false;
    bool is_sound =
        header->state == BUILT && entry_add_dependencies(&entry, workspace, header) &&
        entry_add_header(&entry, header->blanks.value[BLANK_PROGRAM], header->build.choice);
    if (!is_sound) entry.length = 0;
    remove_earlier_header(workspace, header->build.key);
    cache_write(workspace->cache, header->build.key, &entry);
    buffer_free(&entry);
    return is_sound;
}

void precompile_headers(struct workspace *workspace) {
    struct fault fault;
    struct program *first = workspace->wanted_headers;
    bool well = workspace_reopen(workspace, &fault);
    for (struct program *header = first; header; header = header->build.next) {
        header->folder = NULL;
        well = well && begin_header(workspace, header);
    }
    well = well && builds_await(workspace, &fault);
    workspace_end_runs(workspace);
    for (const struct program *header = first; header; header = header->build.next)
        if (header->folder && !(well && remember_header(workspace, header)))
            (void)remove_tree(header->folder);
    workspace_clear(workspace);
}
