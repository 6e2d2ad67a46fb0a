/* Reads a compiler's list of files, and searches a source for the names of others. */
#include "run/dependencies.h"

#include "text/files.h"
#include "text/reading_list.h"
#include "text/saved.h"

enum { MOST_SOURCES = 1000, LONGEST_PATH = 300 };

/* The list is a rule for make: `target: file file \`, with `\ ` for a blank and `$$` for `$`. */
static struct strings files_in_rule(struct ffwd_arena *arena, const char *rule) {
    struct strings files = {0};
    const char *at = strstr(rule, ": ");
    char *word = at ? FFWD_TAKE(arena, char, strlen(at) + 1) : NULL;
    if (!word) return files;
    size_t length = 0;
    for (at++;; at++) {
        bool goes_on = *at == '\\' && (at[1] == '\n' || at[1] == '\r');
        if (*at && !goes_on && !strchr(" \r\n", *at)) {
            if ((*at == '\\' && (at[1] == ' ' || at[1] == '#')) || string_starts(at, "$$")) at++;
            word[length++] = *at;
            continue;
        }
        if (length > 0) strings_add(arena, &files, word);
        if (!*at || *at == '\n') return files;
        word += length + (length > 0);
        length = 0;
        if (goes_on) at += strcspn(at, "\n");
    }
}

struct strings listed_dependencies(const struct program *program, struct ffwd_arena *arena) {
    struct buffer rule = {0};
    struct fault unread;
    struct strings files = {0};
    if (file_read(program->blanks.value[BLANK_DEPENDENCIES], &rule, LARGEST_SOURCE, &unread))
        files = files_in_rule(arena, rule.bytes);
    buffer_free(&rule);
    return files;
}

void note_listed_dependencies(const struct program *program) {
    struct ffwd_arena arena = {0};
    struct strings files = listed_dependencies(program, &arena);
    for (size_t i = 0; i < files.count; i++)
        if (!string_starts(files.item[i], "/usr/")) reading_list_add(files.item[i]);
    ffwd_arena_close(&arena);
}

bool is_source_name(const char *name) {
    static const char *const headers[] = {".h", ".hh", ".hpp", ".hxx", ".inc", ".tcc"};
    for (size_t i = 0; i < FFWD_COUNT(headers); i++)
        if (string_ends(name, headers[i])) return true;
    return language_of(name, NULL);
}

struct search {
    struct ffwd_arena arena;
    struct strings found; /* from the root, the source first */
};

static void find(struct search *search, const char *path) {
    if (os_kind_of(path, true) == OS_MISSING) reading_list_add(path); /* it may be made next */
    const char *whole = os_absolute(&search->arena, path);
    if (!whole || search->found.count >= MOST_SOURCES || strings_have(&search->found, whole))
        return;
    reading_list_add(path);
    strings_add(&search->arena, &search->found, whole);
}

/* As in #include "../lib/graph.h" or require("./graph"). */
static void find_quoted(struct search *search, const char *path, const char *text) {
    struct ffwd_arena *arena = &search->arena;
    const char *ending = strrchr(os_base_name(path), '.');
    for (const char *at = text; (at = strpbrk(at, "\"'"));) {
        char quote = *at++;
        size_t length = strcspn(at, "\"'\n");
        if (at[length] != quote || length > LONGEST_PATH) continue;
        const char *name = string_format(arena, "%.*s", (int)length, at);
        if (*name == '.' && ending && !is_source_name(name))
            name = string_format(arena, "%s%s", name, ending);
        if (is_source_name(name)) find(search, path_within(arena, path_folder(arena, path), name));
    }
}

/* As in `import lib.graph`, or a class's name. */
static void find_named(struct search *search, const char *folder, const char *text) {
    struct ffwd_arena *arena = &search->arena;
    struct strings names = {0};
    (void)os_list(folder, arena, &names);
    for (size_t i = 0; i < names.count && search->found.count < MOST_SOURCES; i++) {
        const char *name = names.item[i];
        const char *stem = string_format(arena, "%.*s", (int)strcspn(name, "."), name);
        const char *path = path_join(arena, folder, name);
        if (!*stem || (!strstr(text, stem) && !string_is(stem, "__init__"))) continue;
        if (os_kind_of(path, false) == OS_FOLDER)
            find_named(search, path, text);
        else if (is_source_name(name))
            find(search, path);
    }
}

void note_named_sources(const char *source) {
    struct search search = {0};
    struct buffer text = {0};
    struct fault unread;
    find(&search, source);
    for (size_t i = 0; i < search.found.count; i++) {
        const char *path = search.found.item[i];
        if (!file_read(path, &text, LARGEST_SOURCE, &unread)) continue;
        find_quoted(&search, path, text.bytes);
        find_named(&search, path_folder(&search.arena, path), text.bytes);
        if (i > 0)
            find_named(&search, path_folder(&search.arena, search.found.item[0]), text.bytes);
    }
    buffer_free(&text);
    ffwd_arena_close(&search.arena);
}
