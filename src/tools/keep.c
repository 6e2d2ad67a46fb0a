/* Finds a new name and the answer for a failing input, and writes both. */
#include "tools/keep.h"

#include "os/files.h"
#include "tools/staging.h"

static bool is_taken(struct ffwd_arena *arena, const char *stem) {
    static const char *const endings[] = {".in", ".ans", ".out"};
    for (size_t i = 0; i < FFWD_COUNT(endings); i++)
        if (os_kind_of(string_format(arena, "%s%s", stem, endings[i]), false) != OS_MISSING)
            return true;
    return false;
}

/* A crash is shrunk without the reference, and a reference may be too slow for the input. */
static struct test *answered_test(struct jury *jury, struct suite *suite,
                                  const struct trial *failed) {
    struct buffer input = {0};
    bool copied = buffer_copy(&input, &failed->input) || FAULT_NO_MEMORY(jury->fault);
    struct test *test = copied ? suite_add(suite, &input, jury->fault) : NULL;
    buffer_free(&input);
    if (!test) return NULL;
    test->name = "the failing input";
    test->has_answer = failed->has_answer && buffer_copy(&test->answer, &failed->answer);
    if (!test->has_answer && !jury_answer(jury, suite, 0))
        workspace_warn(workspace_of(jury),
                       string_format(&workspace_of(jury)->arena, "the new test has no answer: %s",
                                     jury->fault->message));
    if (!suite->test[0].is_refused) return suite->test;
    (void)FAULT(jury->fault, BLAME_CALL, REFUSAL_REMARK);
    return NULL;
}

const char *keep_as_test(struct jury *jury, const struct trial *failed) {
    struct ffwd_arena *arena = &workspace_of(jury)->arena;
    const char *folder = path_join(arena, jury->task->folder.path, "tests");
    const char *stem;
    int number = 0;
    do stem = string_format(arena, "%s/stress-%d", folder, ++number);
    while (!arena->failed && is_taken(arena, stem));
    const char *path = string_format(arena, "%s.in", stem);
    struct suite suite = {.task = jury->task};
    const struct test *test = answered_test(jury, &suite, failed);
    bool is_new = os_make_folder(folder);
    bool kept = test && save_whole((struct destination){.path = path}, &test->input, jury->fault);
    if (kept && test->has_answer) {
        struct destination answer = {.path = string_format(arena, "%s.ans", stem)};
        kept = save_whole(answer, &test->answer, jury->fault);
        if (!kept) (void)os_remove(path);
    }
    if (!kept && is_new) (void)os_remove(folder);
    suite_close(&suite);
    return kept ? path : NULL;
}
