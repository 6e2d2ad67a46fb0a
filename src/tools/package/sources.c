/* Follows a source's headers, modules and classes through the problem's store. */
#include "tools/package/sources.h"

#include "os/files.h"
#include "run/java.h"
#include "run/languages.h"
#include "text/files.h"
#include "text/writer.h"

#include <ctype.h>

enum { DEEPEST_INCLUDE = 16, MOST_INCLUDES = 500 };

struct inlining {
    const struct store *store;
    struct ffwd_arena *arena;
    struct strings open;     /* the files that are being copied */
    struct strings included; /* those that are to come only once */
    int includes;
    struct writer out;
};

/* A zip knows nothing of "..". */
static const char *path_beside(struct ffwd_arena *arena, const char *file, const char *name) {
    const char *folder =
        string_format(arena, "%.*s", (int)(strlen(file) - strlen(os_base_name(file))), file);
    while (string_starts(name, "./")) name += strlen("./");
    while (string_starts(name, "../") && strlen(folder) > 1) {
        const char *inner = string_format(arena, "%.*s", (int)strlen(folder) - 1, folder);
        if (*os_base_name(inner) == '.') break;
        folder = string_format(arena, "%.*s", (int)(os_base_name(inner) - inner), inner);
        name += strlen("../");
    }
    return path_within(arena, folder, name);
}

/* What follows `#` and the word in a line, or NULL. */
static const char *directive_in(const char *line, const char *word) {
    line += strspn(line, " \t");
    if (*line++ != '#') return NULL;
    line += strspn(line, " \t");
    if (!string_starts(line, word)) return NULL;
    return line + strlen(word) + strspn(line + strlen(word), " \t");
}

static void copy_source(struct inlining *inlining, const char *path, const char *text);

/* False if it is none of the problem's, and so is the judge's to supply. */
static bool copy_header(struct inlining *inlining, const char *includer, const char *quoted) {
    struct ffwd_arena *arena = inlining->arena;
    const char *name = string_format(arena, "%.*s", (int)strcspn(quoted + 1, "\"\n"), quoted + 1);
    const char *places[] = {includer, inlining->open.item[0]};
    if (inlining->open.count > DEEPEST_INCLUDE || ++inlining->includes > MOST_INCLUDES)
        return false;
    for (size_t i = 0; i < FFWD_COUNT(places); i++) {
        struct stored_file header = {inlining->store, path_beside(arena, places[i], name)};
        struct fault absent;
        if (strings_have(&inlining->open, header.path) ||
            strings_have(&inlining->included, header.path))
            return true;
        const char *text = store_read_text(header, arena, &absent);
        if (!text) continue;
        copy_source(inlining, header.path, text);
        return true;
    }
    return false;
}

static void copy_source(struct inlining *inlining, const char *path, const char *text) {
    size_t depth = inlining->open.count;
    strings_add(inlining->arena, &inlining->open, path);
    for (size_t length; *text && !inlining->arena->failed;
         text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        const char *pragma = directive_in(text, "pragma");
        const char *included = directive_in(text, "include");
        if (pragma && string_starts(pragma, "once")) {
            strings_add(inlining->arena, &inlining->included, path);
        } else if (!included || *included != '"' || !copy_header(inlining, path, included)) {
            writer_bytes(&inlining->out, text, length);
            writer_string(&inlining->out, "\n");
        }
    }
    inlining->open.count = depth;
}

/* NULL on a fault. */
static const char *with_headers(struct stored_file file, const char *text, struct ffwd_arena *arena,
                                struct fault *fault) {
    struct inlining inlining = {.store = file.store, .arena = arena};
    struct buffer whole = {0};
    writer_open_buffer(&inlining.out, &whole);
    copy_source(&inlining, file.path, text);
    text = writer_close(&inlining.out, fault)
               ? string_format(arena, "%s", whole.length ? whole.bytes : "")
               : NULL;
    buffer_free(&whole);
    return text;
}

static bool is_in_word(char byte) {
    return isalnum((unsigned char)byte) || byte == '_';
}

static bool has_word(const char *text, const char *end, const char *word) {
    for (const char *at = text; (at = strstr(at, word)) && at < end; at++)
        if ((at == text || !is_in_word(at[-1])) && !is_in_word(at[strlen(word)])) return true;
    return false;
}

/* Java needs no import for a class beside it. Its own classes hide those. */
static bool uses(const char *text, const char *stem, bool is_java, struct ffwd_arena *arena) {
    const char *end = text + strlen(text);
    if (is_java)
        return has_word(text, end, stem) &&
               !has_word(text, end, string_format(arena, "class %s", stem));
    for (const char *line = text; *line; line = end + (*end == '\n')) {
        end = line + strcspn(line, "\n");
        bool imports = has_word(line, end, "import") || has_word(line, end, "require");
        if (imports && has_word(line, end, stem)) return true;
    }
    return false;
}

static bool add_neighbours(struct sources *sources, struct stored_file file,
                           struct ffwd_arena *arena, struct fault *fault) {
    const char *folder = path_folder(arena, file.path);
    const char *ending = strrchr(file.path, '.');
    struct strings names = {0};
    if (!file.store->list(folder, arena, &names, fault)) return false;
    for (size_t user = 0; user < sources->texts.count && !arena->failed; user++) {
        for (size_t i = 0; i < names.count; i++) {
            const char *name = names.item[i];
            if (!string_ends(name, ending) || string_is(name, os_base_name(file.path))) continue;
            if (strings_have(&sources->names, name)) continue;
            const char *stem =
                string_format(arena, "%.*s", (int)(strlen(name) - strlen(ending)), name);
            if (!uses(sources->texts.item[user], stem, string_is(ending, ".java"), arena)) continue;
            const char *text = store_read_text(
                (struct stored_file){file.store, path_join(arena, folder, name)}, arena, fault);
            if (!text) return false;
            strings_add(arena, &sources->names, name);
            strings_add(arena, &sources->texts, text);
        }
    }
    return true;
}

bool gather_sources(struct sources *sources, struct stored_file file, struct ffwd_arena *arena,
                    struct fault *fault) {
    const char *language = language_of(file.path, NULL)->key;
    const char *name = portable_name(arena, os_base_name(file.path));
    const char *text = store_read_text(file, arena, fault);
    bool has_headers = string_is(language, "c") || string_is(language, "cpp");
    if (text && has_headers) text = with_headers(file, text, arena, fault);
    if (!text) return false;
    *sources = (struct sources){.needs_its_name = string_is(language, "java")};
    if (sources->needs_its_name)
        name = string_format(arena, "%s.java", java_names_in(text, arena).file_class);
    strings_add(arena, &sources->names, name);
    strings_add(arena, &sources->texts, text);
    if (!has_headers && !add_neighbours(sources, file, arena, fault)) return false;
    return !arena->failed || FAULT_NO_MEMORY(fault);
}
