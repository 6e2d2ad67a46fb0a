/* Writes the tests, and the manifest tests/.prepared, by which `--force` knows them from a
 * person's. Each of its lines is a file's fingerprint, a blank and its name. */
#include "os/files.h"
#include "os/system.h"
#include "text/files.h"
#include "text/reading_list.h"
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

static bool read_manifest(struct preparation *preparation, struct strings *lines) {
    struct ffwd_arena *arena = &preparation->suite.arena;
    const char *path = path_in_tests(preparation, ".prepared");
    struct buffer text = {0};
    if (os_kind_of(path, false) == OS_MISSING) return true;
    bool is_read = file_read(path, &text, LARGEST_SOURCE, preparation->jury->fault);
    if (is_read) drop_byte_order_mark(&text);
    for (const char *at = is_read ? text.bytes : ""; *at; at += strspn(at, "\r\n")) {
        int length = (int)strcspn(at, "\r\n");
        strings_add(arena, lines, string_format(arena, "%.*s", length, at));
        at += length;
    }
    buffer_free(&text);
    return is_read;
}

static bool list_unchanged(struct preparation *preparation, struct strings *names) {
    struct strings lines = {0};
    if (!read_manifest(preparation, &lines)) return false;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.item[i];
        if (strlen(line) <= FINGERPRINT_DIGITS + 1) continue;
        const char *name = line + FINGERPRINT_DIGITS + 1;
        if (is_plain_file_name(name) && is_unchanged(preparation, line, name))
            strings_add(&preparation->suite.arena, names, name);
    }
    return true;
}

/* An input whose answer a person has changed is theirs too. */
bool find_earlier_tests(struct preparation *preparation) {
    struct ffwd_arena *arena = &preparation->suite.arena;
    struct strings unchanged = {0};
    preparation->earlier = (struct strings){0};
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

static bool is_users(struct preparation *preparation, const char *name) {
    return os_kind_of(path_in_tests(preparation, name), false) != OS_MISSING &&
           !strings_have(&preparation->earlier, name);
}

static bool stage_file(struct saving *saving, const char *name, struct buffer *text) {
    struct preparation *preparation = saving->preparation;
    struct ffwd_arena *arena = &preparation->suite.arena;
    struct fault *fault = preparation->jury->fault;
    const char *line = string_format(arena, "%s\n", manifest_line(arena, name, text));
    strings_add(arena, &saving->names, name);
    if (!buffer_append(&saving->manifest, line, strlen(line))) return FAULT_NO_MEMORY(fault);
    return file_write(path_join(arena, saving->staging.folder, name), text->bytes, text->length,
                      fault);
}

/* A person's NAME.in gets its answer too, if it lacks one and is still as it was read. */
static bool stage_users_test(struct saving *saving, struct test *test) {
    const char *stem = test->name + strlen("tests/");
    const char *answer = string_format(&saving->preparation->suite.arena, "%s.ans", stem);
    if (test->answer_file || !string_ends(test->file, ".in") || !is_plain_file_name(stem))
        return true;
    if (!reading_list_has(test->file) || is_users(saving->preparation, answer)) return true;
    return stage_file(saving, answer, &test->answer);
}

/* A name that a person has taken stays theirs. */
static bool stage_new_test(struct saving *saving, struct test *test) {
    struct preparation *preparation = saving->preparation;
    struct ffwd_arena *arena = &preparation->suite.arena;
    while (!arena->failed) {
        const char *input = string_format(arena, "%s.in", test->name + strlen("tests/"));
        const char *answer = with_ending(arena, input, ".ans");
        if (!is_users(preparation, input) && !is_users(preparation, answer))
            return stage_file(saving, input, &test->input) &&
                   stage_file(saving, answer, &test->answer);
        test->name = string_format(arena, "%s-new", test->name);
    }
    return FAULT_NO_MEMORY(preparation->jury->fault);
}

static bool stage_test(struct saving *saving, struct test *test) {
    if (test->sample) return true;
    return test->file ? stage_users_test(saving, test) : stage_new_test(saving, test);
}

static bool replace_tests(struct saving *saving) {
    struct preparation *preparation = saving->preparation;
    struct fault *fault = preparation->jury->fault;
    if (!find_earlier_tests(preparation)) return false; /* one may have been edited meanwhile */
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
    struct destination manifest = destination_at(path_in_tests(preparation, ".prepared"), true);
    bool is_new = os_make_folder(folder);
    bool saved = staging_begin(&saving.staging, manifest, fault) &&
                 staging_end(&saving.staging, replace_tests(&saving), fault);
    buffer_free(&saving.manifest);
    if (!saved && is_new) (void)os_remove(folder);
    if (!saved && !*fault->file) fault_in(fault, folder);
    return saved;
}
