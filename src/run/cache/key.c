/* The key of a build: its command, its compiler, its source, and what its flags and the
 * environment point to. */
#include "os/files.h"
#include "os/system.h"
#include "run/build.h"
#include "run/cache/entry.h"
#include "text/files.h"
#include "text/saved.h"

enum { MOST_NAMES = 5000 };

struct keying {
    struct key key;
    struct ffwd_arena *arena;
    int names;
    struct strings *searched; /* if not NULL, folders go here and not into the key */
};

static void mix_text(struct keying *keying, const char *text) {
    keying->key = key_mix_bytes(keying->key, text, text ? strlen(text) : 0);
}

static void mix_stamp(struct keying *keying, const char *path) {
    struct os_stamp stamp = os_stamp_of(path);
    keying->key = key_mix_bytes(keying->key, (const char *)&stamp, sizeof stamp);
}

static bool is_library(const char *name) {
    static const char *const endings[] = {".a",   ".so",    ".dylib", ".lib",
                                          ".jar", ".class", ".rlib",  ".dll"};
    for (size_t i = 0; i < FFWD_COUNT(endings); i++)
        if (string_ends(name, endings[i])) return true;
    return false;
}

/* A new file in a folder that is searched may hide one that was read, so every name counts. */
static void mix_folder(struct keying *keying, const char *folder) {
    struct strings names = {0};
    (void)os_list(folder, keying->arena, &names);
    strings_sort(&names);
    for (size_t i = 0; i < names.count && ++keying->names <= MOST_NAMES; i++) {
        const char *path = path_join(keying->arena, folder, names.item[i]);
        if (names.item[i][0] == '.') continue;
        mix_text(keying, names.item[i]);
        if (is_library(path)) mix_stamp(keying, path);
        if (os_kind_of(path, true) == OS_FOLDER) mix_folder(keying, path);
    }
}

/* Any part of a word may be a path, as in -Iinclude, @flags or -Wl,-T,script. */
static void mix_word(struct keying *keying, const char *word) {
    const char *separators = os_ways.windows_shell ? ",=;@" : ",=:@";
    mix_text(keying, word);
    for (const char *at = word; at && *at; at += strspn(at, separators)) {
        size_t length = strcspn(at, separators);
        size_t flag = at[0] == '-' && length > 2 && strchr("ILB", at[1]) ? 2 : 0;
        if (string_starts(at, "-isystem")) flag = strlen("-isystem");
        const char *path = string_format(keying->arena, "%.*s", (int)(length - flag), at + flag);
        enum os_kind kind = os_kind_of(path, true);
        at += length;
        if (kind == OS_FOLDER && keying->searched) {
            strings_add(keying->arena, keying->searched, path);
            continue;
        }
        if (kind != OS_MISSING) mix_text(keying, os_absolute(keying->arena, path));
        if (kind == OS_FILE) mix_stamp(keying, path);
        if (kind == OS_FOLDER) mix_folder(keying, path);
    }
}

static void mix_surroundings(struct keying *keying) {
    static const char *const paths[] = {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH",
                                        "LIBRARY_PATH", "CLASSPATH"};
    static const char *const settings[] = {
        "GCC_EXEC_PREFIX",   "COMPILER_PATH", "LD_RUN_PATH",
        "SDKROOT",           "JAVA_HOME",     "JAVA_TOOL_OPTIONS",
        "JDK_JAVAC_OPTIONS", "KOTLIN_HOME",   "MONO_PATH",
        "GOFLAGS",           "GOARCH",        "GOAMD64",
        "GOEXPERIMENT"};
    for (size_t i = 0; i < FFWD_COUNT(paths); i++)
        mix_word(keying, os_variable(keying->arena, paths[i]));
    for (size_t i = 0; i < FFWD_COUNT(settings); i++)
        mix_text(keying, os_variable(keying->arena, settings[i]));
}

static bool mix_source(struct keying *keying, const struct program *program) {
    const char *const *value = program->blanks.value;
    struct buffer text = {0};
    struct fault unread;
    bool read = file_read(value[BLANK_SOURCE], &text, LARGEST_SOURCE, &unread);
    keying->key = key_mix_bytes(keying->key, text.bytes, text.length);
    buffer_free(&text);
    /* A source that we have copied is somewhere else each time. */
    if (string_starts(value[BLANK_SOURCE], program->build.workspace_folder)) return read;
    mix_text(keying, value[BLANK_SOURCE]);
    mix_text(keying, value[BLANK_SOURCE_FOLDER]);
    return read;
}

/* The compiler may be a wrapper that stays the same, so it is asked for its version too. */
static bool mix_command(struct keying *keying, struct workspace *workspace,
                        const struct program *program, const char *template) {
    const struct language *language = program->language;
    struct program anywhere = {.blanks.value[BLANK_CC] = os_ways.c_compiler};
    anywhere.blanks.value[BLANK_CXX] = os_ways.cxx_compiler;
    anywhere.blanks.value[BLANK_SANITIZERS] = program->blanks.value[BLANK_SANITIZERS];
    struct strings words = program_command(workspace, &anywhere, template);
    mix_text(keying, template);
    for (size_t i = 0; i < language->choices.count; i++)
        mix_text(keying, language->choices.item[i]);
    for (size_t i = 0; i < words.count; i++) mix_word(keying, words.item[i]);
    mix_word(keying, find_command(keying->arena, words.item ? words.item[0] : ""));
    if (language->version)
        mix_text(keying, ask_tool(workspace,
                                  program_command(workspace, &anywhere, language->version).item));
    mix_surroundings(keying);
    return keying->names <= MOST_NAMES && !keying->arena->failed;
}

bool build_key(struct workspace *workspace, const struct program *program, struct key *key) {
    struct keying keying = {.arena = &workspace->arena};
    mix_text(&keying, "ffwd " FFWD_VERSION);
    /* What it could read decides what it makes, so no other build can stand for a confined one. */
    for (size_t i = 0; i < program->readable.count; i++)
        if (!string_starts(program->readable.item[i], workspace->folder))
            mix_text(&keying, program->readable.item[i]);
    mix_stamp(&keying, "/usr/local/include");
    mix_stamp(&keying, "/usr/include");
    bool is_known = mix_source(&keying, program) &&
                    mix_command(&keying, workspace, program, program->language->build);
    *key = keying.key;
    return is_known;
}

bool header_key(struct workspace *workspace, const struct program *program, struct key *key,
                struct strings *searched) {
    struct keying keying = {.arena = &workspace->arena, .searched = searched};
    bool is_known = mix_command(&keying, workspace, program, program->language->precompile);
    *key = keying.key;
    return is_known;
}
