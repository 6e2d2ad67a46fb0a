/* Writes the tests, and the manifest tests/.prepared, by which `--force` knows them from a
 * person's. Each of its lines is a file's fingerprint, a blank and its name. */
#include "os/files.h"
#include "os/system.h"
#include "text/files.h"
#include "tools/prepare/prepare.h"
#include "tools/staging.h"

#include <errno.h>

enum { FINGERPRINT_DIGITS = 32 };

static const char *path_in_tests(struct preparation *preparation, const char *name) {
    struct ffwd_arena *arena = &preparation->suite.arena;
    return path_join(arena, path_join(arena, preparation->suite.task->folder.path, "tests"), name);
}

/* A checkout on Windows changes the line ends, which is no edit. */
static const char *manifest_line(struct ffwd_arena *arena, const char *name, struct buffer *text) {
    if (text->length > 0) unify_line_ends(text);
    struct key key = fingerprint_of(text);
    return string_format(arena, "%016" PRIx64 "%016" PRIx64 " %s", key.first, key.second, name);
}

static const char *with_ending(struct ffwd_arena *arena, const char *name, const char *ending) {
    const char *dot = strrchr(name, '.');
    return string_format(arena, "%.*s%s", (int)(dot ? (size_t)(dot - name) : strlen(name)), name,
                         ending);
}

static bool is_unchanged(struct preparation *preparation, const char *line, const char *name) {
    const char *path = path_in_tests(preparation, name);
    struct buffer text = {0};
    struct fault unread;
    bool is_same = os_kind_of(path, false) == OS_FILE &&
                   file_read(path, &text, LARGEST_FILE, &unread) &&
                   string_is(line, manifest_line(&preparation->suite.arena, name, &text));
    buffer_free(&text);
    return is_same;
}

static bool list_unchanged(struct preparation *preparation, struct strings *names) {
    struct ffwd_arena *arena = &preparation->suite.arena;
    struct stored_file manifest = {&disk_store, path_in_tests(preparation, ".prepared")};
    if (os_kind_of(manifest.path, false) == OS_MISSING) return true;
    const char *at = store_read_text(manifest, arena, preparation->jury->fault);
    if (!at) return false;
    for (size_t length; *at; at += length + strspn(at + length, "\n")) {
        length = strcspn(at, "\n");
        const char *line = string_format(arena, "%.*s", (int)length, at);
        if (strlen(line) <= FINGERPRINT_DIGITS + 1) continue;
        const char *name = line + FINGERPRINT_DIGITS + 1;
        if (is_plain_file_name(name) && is_unchanged(preparation, line, name))
            strings_add(arena, names, name);
    }
    return true;
}

/* An input whose answer a person has changed is theirs too. */
bool find_earlier_tests(struct preparation *preparation) {
    struct ffwd_arena *arena = &preparation->suite.arena;
    struct strings unchanged = {0};
    if (!list_unchanged(preparation, &unchanged)) return false;
    for (size_t i = 0; i < unchanged.count; i++) {
        const char *answer = with_ending(arena, unchanged.item[i], ".ans");
        bool has_answer = os_kind_of(path_in_tests(preparation, answer), false) != OS_MISSING;
        if (!has_answer || strings_have(&unchanged, answer))
            strings_add(arena, &preparation->earlier, unchanged.item[i]);
    }
    if (arena->failed) return FAULT_NO_MEMORY(preparation->jury->fault);
    if (preparation->earlier.count == 0 || preparation->force) return true;
    (void)FAULT(preparation->jury->fault, BLAME_SYSTEM,
                "it has tests that prepare wrote; add --force to replace those, and no others");
    return fault_in(preparation->jury->fault, path_in_tests(preparation, ""));
}

struct saving {
    struct preparation *preparation;
    struct staging staging; /* of the manifest; the tests wait beside it */
    struct strings names;
    struct buffer manifest;
};

static bool stage_file(struct saving *saving, const char *name, struct buffer *text) {
    struct preparation *preparation = saving->preparation;
    struct ffwd_arena *arena = &preparation->suite.arena;
    struct fault *fault = preparation->jury->fault;
    const char *path = path_in_tests(preparation, name);
    if (os_kind_of(path, false) != OS_MISSING && !strings_have(&preparation->earlier, name))
        return FAULT(fault, BLAME_SYSTEM, "it is in the way; rename it") || fault_in(fault, path);
    const char *line = string_format(arena, "%s\n", manifest_line(arena, name, text));
    strings_add(arena, &saving->names, name);
    if (!buffer_append(&saving->manifest, line, strlen(line))) return FAULT_NO_MEMORY(fault);
    return file_write(path_join(arena, saving->staging.folder, name), text->bytes, text->length,
                      fault);
}

/* A person's NAME.in gets its answer too, if it lacks one. */
static bool stage_test(struct saving *saving, struct test *test) {
    struct ffwd_arena *arena = &saving->preparation->suite.arena;
    if (test->sample || test->answer_file) return true;
    const char *stem = test->name + strlen("tests/");
    if (test->file && (!string_ends(test->file, ".in") || !is_plain_file_name(stem))) return true;
    if (!test->file && !stage_file(saving, string_format(arena, "%s.in", stem), &test->input))
        return false;
    return stage_file(saving, string_format(arena, "%s.ans", stem), &test->answer);
}

static bool replace_tests(struct saving *saving) {
    struct preparation *preparation = saving->preparation;
    struct fault *fault = preparation->jury->fault;
    for (size_t i = 0; i < preparation->suite.count; i++)
        if (!stage_test(saving, &preparation->suite.test[i])) return false;
    if (!file_write(saving->staging.path, saving->manifest.bytes, saving->manifest.length, fault))
        return false;
    if (preparation->suite.arena.failed) return FAULT_NO_MEMORY(fault);
    if (os_interrupted()) return FAULT(fault, BLAME_SYSTEM, "interrupted");
    for (size_t i = 0; i < preparation->earlier.count; i++)
        if (!os_remove(path_in_tests(preparation, preparation->earlier.item[i])) && errno != ENOENT)
            return FAULT_CANNOT(fault, "remove an earlier test");
    for (size_t i = 0; i < saving->names.count; i++) {
        const char *name = saving->names.item[i];
        const char *staged = path_join(&preparation->suite.arena, saving->staging.folder, name);
        if (!os_rename(staged, path_in_tests(preparation, name)))
            return FAULT_CANNOT(fault, "write");
    }
    return true;
}

bool save_tests(struct preparation *preparation) {
    struct fault *fault = preparation->jury->fault;
    const char *folder = path_in_tests(preparation, "");
    struct saving saving = {.preparation = preparation};
    struct destination manifest = {path_in_tests(preparation, ".prepared"), true, NULL};
    bool is_new = os_make_folder(folder);
    bool saved = staging_begin(&saving.staging, manifest, fault) &&
                 staging_end(&saving.staging, replace_tests(&saving), fault);
    buffer_free(&saving.manifest);
    if (!saved && is_new) (void)os_remove(folder);
    if (!saved && !*fault->file) fault_in(fault, folder);
    return saved;
}
