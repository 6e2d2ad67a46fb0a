/* Fails each step of replacing a folder in turn. The linker sends the steps here. */
#include "os/files.h"
#include "tests/unit.h"
#include "text/files.h"
#include "tools/staging.h"

#include <errno.h>

static int steps;
static int first_failing = -1;
static int last_failing = -1;

static bool step_works(void) {
    bool works = steps < first_failing || steps > last_failing;
    steps++;
    if (!works) errno = EIO;
    return works;
}

#define WRAP(type, name, failure, parameters, ...)                                                 \
    type real_##name parameters __asm__("__real_os_" #name);                                       \
    type wrap_##name parameters __asm__("__wrap_os_" #name);                                       \
    type wrap_##name parameters {                                                                  \
        return step_works() ? real_##name(__VA_ARGS__) : (failure);                                \
    }

WRAP(bool, rename, false, (const char *from, const char *to), from, to)
WRAP(bool, remove, false, (const char *path), path)
WRAP(bool, make_folder, false, (const char *path), path)
WRAP(int, create, -1, (const char *path), path)
WRAP(bool, close, real_close(file) && false, (int file), file)
WRAP(bool, list, false, (const char *path, struct ffwd_arena *arena, struct strings *names), path,
     arena, names)
WRAP(const char *, private_folder, NULL, (struct ffwd_arena * arena, const char *parent), arena,
     parent)

static bool is_any(const char *path) {
    return *path;
}

static bool fill(struct ffwd_arena *arena, const char *folder, const char *text,
                 struct fault *fault) {
    return (os_make_folder(folder) || FAULT_CANNOT(fault, "write")) &&
           file_write(string_format(arena, "%s/a", folder), text, strlen(text), fault) &&
           file_write(string_format(arena, "%s/b", folder), text, strlen(text), fault);
}

static bool holds(struct ffwd_arena *arena, const char *folder, const char *text) {
    struct buffer bytes = {0};
    struct fault fault;
    bool whole = true;
    for (int name = 'a'; name <= 'b'; name++)
        whole &= file_read(string_format(arena, "%s/%c", folder, name), &bytes, 99, &fault) &&
                 string_is(bytes.bytes, text);
    buffer_free(&bytes);
    return whole;
}

/* Returns whether any step was made to fail. */
static bool replace_with_failures(int first, int last) {
    struct ffwd_arena arena = {0};
    struct fault fault = {0};
    struct staging staging;
    const char *home = os_private_folder(&arena, NULL);
    const char *path = string_format(&arena, "%s/package", home);
    assert_true(fill(&arena, path, "old", &fault));

    steps = 0, first_failing = first, last_failing = last;
    struct destination destination = destination_at(path, true);
    destination.is_replaceable = is_any;
    bool placed = staging_begin(&staging, destination, &fault) &&
                  staging_end(&staging, fill(&arena, staging.path, "new", &fault), &fault);
    bool any_failed = steps > first;
    first_failing = last_failing = -1;

    assert_int_equal(placed, !any_failed);
    const char *moved = strstr(fault.message, "is now in ");
    if (placed || string_starts(fault.message, "it is written"))
        assert_true(holds(&arena, path, "new"));
    else
        assert_true(holds(&arena, moved ? moved + strlen("is now in ") : path, "old"));
    assert_true(!moved || last > first);
    assert_true(remove_tree(home));
    ffwd_arena_close(&arena);
    return any_failed;
}

UNIT(the_old_contents_survive_any_failure) {
    int step = 0;
    while (replace_with_failures(step, step) && replace_with_failures(step, INT32_MAX)) step++;
    assert_true(step >= 12 && step <= 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_old_contents_survive_any_failure)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
