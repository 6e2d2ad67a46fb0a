/* Finds where a language's tools are, and gives them out without any of the secrets. */
#include "run/confinement.h"

#include "os/files.h"
#include "os/system.h"
#include "text/files.h"

enum { SPARE_BYTES = 64 << 20, BUILDS_BYTES = 1 << 30 };

/* Of /proc there is nothing on other processes, whose arguments may hold a seed. */
#define SYSTEMS_FOLDERS "/usr /bin /sbin /lib /lib32 /lib64 /etc /nix/store /gnu/store"
#define KERNELS_FILES                                                                              \
    "/dev/zero /dev/random /dev/urandom /proc/self /proc/cpuinfo /proc/meminfo /proc/stat "        \
    "/sys/devices/system/cpu /sys/kernel/mm"

struct granting {
    struct workspace *workspace;
    struct ffwd_arena *arena;
    struct program *program;
    const char *home; /* or "" */
};

static bool lies_in(const char *path, const char *folder) {
    if (!string_starts(path, folder)) return false;
    return string_ends(folder, "/") || path[strlen(folder)] == '/' || !path[strlen(folder)];
}

void workspace_keep_secret(struct workspace *workspace, const char *path) {
    const char *whole = os_absolute(&workspace->arena, path);
    if (whole) strings_add(&workspace->arena, &workspace->secrets, whole);
}

static bool holds_secret(const struct granting *granting, const char *path) {
    const struct strings *secrets = &granting->workspace->secrets;
    for (size_t i = 0; i < secrets->count; i++)
        if (lies_in(secrets->item[i], path)) return true;
    return lies_in(granting->home, path) || lies_in(granting->workspace->folder, path);
}

static void grant_as_it_is(struct granting *granting, const char *path) {
    struct strings *readable = &granting->program->readable;
    for (size_t i = 0; i < readable->count; i++)
        if (lies_in(path, readable->item[i])) return;
    strings_add(granting->arena, readable, path);
}

/* A folder that holds a secret is given piece by piece, around it. */
static void grant(struct granting *granting, const char *path) {
    struct strings names = {0};
    path = os_absolute(granting->arena, path);
    if (!path || string_is(path, "/")) return;
    if (!holds_secret(granting, path)) {
        grant_as_it_is(granting, path);
        return;
    }
    if (strings_have(&granting->workspace->secrets, path) || string_is(path, granting->home))
        return;
    if (lies_in(path, granting->workspace->folder)) return;
    (void)os_list(path, granting->arena, &names);
    for (size_t i = 0; i < names.count; i++) {
        const char *inner = path_join(granting->arena, path, names.item[i]);
        if (os_kind_of(inner, false) != OS_OTHER) grant(granting, inner);
    }
}

/* Some folders that tools are installed in also hold the user's own things. */
static void grant_installation(struct granting *granting, const char *prefix) {
    static const char *const parts[] = {"bin", "lib", "lib64", "libexec", "include"};
    prefix = os_absolute(granting->arena, prefix);
    if (!prefix) return;
    const char *name = os_base_name(prefix);
    bool is_shared =
        holds_secret(granting, prefix) || string_is(name, ".local") || string_is(name, ".cargo");
    if (!is_shared) grant(granting, prefix);
    for (size_t i = 0; is_shared && i < FFWD_COUNT(parts); i++)
        grant(granting, path_join(granting->arena, prefix, parts[i]));
}

/* PREFIX/bin/tool needs all of PREFIX, and so does a version manager's PREFIX/shims/tool. */
static void grant_tool_at(struct granting *granting, const char *path) {
    if (!path) return;
    const char *folder = path_folder(granting->arena, path);
    if (string_ends(folder, "/bin/") || string_ends(folder, "/shims/"))
        grant_installation(granting, path_join(granting->arena, folder, ".."));
    grant(granting, path);
}

/* A link may lead from one installation into another, as a virtual environment's does. */
static void grant_tool(struct granting *granting, const char *word) {
    const char *path = find_command(granting->arena, word);
    grant_tool_at(granting, path);
    if (path) grant_tool_at(granting, os_absolute(granting->arena, path));
}

/* The tool, and the folders that the user's flags send it to. */
static void grant_command(struct granting *granting, const char *template) {
    if (!template) return;
    struct strings words = program_command(granting->workspace, granting->program, template);
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.item[i];
        const char *before = i > 0 ? words.item[i - 1] : "";
        if (i == 0) grant_tool(granting, word);
        if (string_starts(word, "-I") || string_starts(word, "-L"))
            grant(granting, word + strlen("-I"));
        if (string_is(before, "-isystem") || string_is(before, "-L")) grant(granting, word);
    }
}

/* NAME passes a variable on if it is set, and NAME=~/PATH also gives it a default. */
static void grant_variable(struct granting *granting, const char *need) {
    struct ffwd_arena *arena = granting->arena;
    const char *name = string_format(arena, "%.*s", (int)strcspn(need, "="), need);
    const char *value = os_variable(arena, name);
    const char *usual = strstr(need, "=~/");
    if (!value && usual) value = path_join(arena, granting->home, usual + strlen("=~/"));
    if (!value) return;
    strings_add(arena, &granting->program->needed, string_format(arena, "%s=%s", name, value));
    for (const char *at = value; *at; at += strspn(at, ":")) {
        int length = (int)strcspn(at, ":");
        if (*at == '/') grant_installation(granting, string_format(arena, "%.*s", length, at));
        at += length;
    }
}

static void grant_runtime(struct granting *granting) {
    struct ffwd_arena *arena = granting->arena;
    const struct language *language = granting->program->language;
    const char *search_path = os_variable(arena, "PATH");
    struct strings needs = {0};
    strings_add(arena, &granting->program->needed,
                string_format(arena, "PATH=%s", search_path ? search_path : "/usr/bin:/bin"));
    split_words(arena, &needs, "LD_LIBRARY_PATH");
    if (language) split_words(arena, &needs, language->needs);
    for (size_t i = 0; i < needs.count; i++) grant_variable(granting, needs.item[i]);
    const char *interpreter = language ? NULL : interpreter_of(arena, granting->program->path);
    if (interpreter) grant_tool(granting, interpreter);
    if (!language) return;
    grant_command(granting, language->build);
    grant_command(granting, language->run);
}

bool program_confine(struct workspace *workspace, struct program *program, const char *beside,
                     struct fault *fault) {
    struct ffwd_arena *arena = &workspace->arena;
    const char *obstacle = os_confinement_obstacle();
    if (obstacle) return FAULT(fault, BLAME_CALL, CANNOT_CONFINE, obstacle);
    program->scratch_folder = workspace_folder(workspace, fault);
    if (!program->scratch_folder) return false;
    const char *home = os_variable(arena, "HOME");
    if (home) home = os_absolute(arena, home);
    struct granting granting = {workspace, arena, program, home ? home : ""};
    struct strings folders = {0};
    split_words(arena, &folders, SYSTEMS_FOLDERS);
    for (size_t i = 0; i < folders.count; i++) grant(&granting, folders.item[i]);
    grant_runtime(&granting);
    split_words(arena, &program->readable, KERNELS_FILES);
    const char *own[] = {program->path, program->folder, beside};
    for (size_t i = 0; i < FFWD_COUNT(own); i++)
        if (own[i] && (own[i] = os_absolute(arena, own[i]))) grant_as_it_is(&granting, own[i]);
    program->is_confined = true;
    program->keeps_our_folder = false;
    return !arena->failed || FAULT_NO_MEMORY(fault);
}

static struct os_confinement *confine(const struct program *program, const char *folder,
                                      struct os_request *request, struct ffwd_arena *arena) {
    struct strings settings = {0};
    struct os_confinement *confinement = FFWD_TAKE(arena, struct os_confinement, 1);
    strings_add(arena, &settings, string_format(arena, "HOME=%s", folder));
    strings_add(arena, &settings, string_format(arena, "TMPDIR=%s", folder));
    for (size_t i = 0; i < program->needed.count; i++)
        strings_add(arena, &settings, program->needed.item[i]);
    for (const char *const *setting = request->settings; *setting; setting++)
        if (!string_starts(*setting, "TMPDIR=")) strings_add(arena, &settings, *setting);
    request->settings = settings.item;
    request->confinement = confinement;
    return arena->failed ? NULL : confinement;
}

void confine_run(const struct program *program, const char *folder, int64_t given_bytes,
                 struct os_request *request, struct ffwd_arena *arena) {
    struct os_confinement *confinement =
        program->is_confined ? confine(program, folder, request, arena) : NULL;
    struct strings writable = {0};
    if (!confinement) return;
    strings_add(arena, &writable, folder);
    request->folder = folder;
    *confinement =
        (struct os_confinement){program->readable.item, writable.item,
                                given_bytes + request->limits.output + SPARE_BYTES, false};
}

void confine_build(const struct program *program, struct os_request *request,
                   struct ffwd_arena *arena) {
    struct os_confinement *confinement =
        program->is_confined ? confine(program, program->scratch_folder, request, arena) : NULL;
    const char *header = program->blanks.value[BLANK_PRECOMPILED];
    struct strings readable = {0};
    struct strings writable = {0};
    if (!confinement) return;
    for (size_t i = 0; i < program->readable.count; i++)
        strings_add(arena, &readable, program->readable.item[i]);
    if (header) strings_add(arena, &readable, path_folder(arena, header));
    strings_add(arena, &writable, program->folder);
    strings_add(arena, &writable, program->scratch_folder);
    *confinement = (struct os_confinement){readable.item, writable.item, BUILDS_BYTES, true};
}

/* A module that is there, but cannot be seen, is reported as missing. */
bool speaks_of_denial(const char *text) {
    static const char *const signs[] = {"ermission denied",    "peration not permitted",
                                        "AccessDenied",        "UnauthorizedAccess",
                                        "ModuleNotFoundError", "Cannot find module"};
    for (size_t i = 0; i < FFWD_COUNT(signs); i++)
        if (strstr(text, signs[i])) return true;
    return false;
}
