/* After each save it runs `ffwd test`, and then `ffwd stress` until the next save. Each is a
 * process of its own, so that nothing, not even a layout that is half written, can end the watch.
 * It looks at names and times, and so does not mind how an editor saves. */
#include "cli/watch.h"

#include "cli/report.h"
#include "os/files.h"
#include "os/self.h"
#include "os/system.h"
#include "run/languages.h"
#include "text/files.h"
#include "tools/jury.h"

enum { POLL_MILLISECONDS = 30, MOST_WATCHED = 2000, SAVED_AGAIN = -2 };

static struct key mix_file(struct key key, const char *path) {
    struct os_stamp stamp = os_stamp_of(path);
    return key_mix_bytes(key_mix_bytes(key, path, strlen(path)), (const char *)&stamp,
                         sizeof stamp);
}

/* Not an editor's backup, and not a file that some program writes as it runs. */
static bool is_watched(const char *name) {
    static const char *const endings[] = {".h", ".hpp", ".layout", ".yaml", ".in", ".ans", ".prob"};
    for (size_t i = 0; i < FFWD_COUNT(endings); i++)
        if (string_ends(name, endings[i])) return true;
    if (string_ends(name, ".txt")) return string_starts(name, "in") || string_starts(name, "ans");
    return name[0] != '.' && (language_of(name, NULL) || string_starts(name, "sample-"));
}

static struct key mix_folder(struct key key, const char *folder, struct ffwd_arena *arena) {
    struct strings names = {0};
    (void)os_list(folder, arena, &names);
    strings_sort(&names);
    for (size_t i = 0; i < FFWD_MIN(names.count, MOST_WATCHED); i++)
        if (is_watched(names.item[i])) key = mix_file(key, path_join(arena, folder, names.item[i]));
    return key;
}

static uint64_t state_of_files(const struct call *call) {
    static const char *const inner[] = {"", "samples", "tests", "test", ".cph"};
    struct ffwd_arena arena = {0};
    const char *source = call_argument(call, 0);
    struct key key =
        mix_folder(mix_file((struct key){0, 0}, source), path_folder(&arena, source), &arena);
    if (os_kind_of(call->subject, true) == OS_FILE) key = mix_file(key, call->subject);
    for (size_t i = 0; i < FFWD_COUNT(inner); i++)
        key = mix_folder(key, path_join(&arena, call->subject, inner[i]), &arena);
    ffwd_arena_close(&arena);
    return key.first;
}

/* Gives its exit status, or SAVED_AGAIN if that or an interrupt came first. */
static int run_until_saved(struct call *call, const struct command *command, const char *extra,
                           uint64_t state) {
    struct ffwd_arena arena = {0};
    struct strings words = {0};
    strings_add(&arena, &words, own_name);
    strings_add(&arena, &words, command->name);
    for (const struct option_row *row = command->options; row->name; row++) {
        const char *option = string_format(&arena, "--%s", row->name);
        const char *value = string_is(option, "--watch") ? NULL : call_option(call, option);
        if (value)
            strings_add(&arena, &words,
                        row->value ? string_format(&arena, "%s=%s", option, value) : option);
    }
    if (extra) strings_add(&arena, &words, extra);
    strings_add(&arena, &words, call->subject);
    strings_add(&arena, &words, call_argument(call, 0));
    if (arena.failed || !os_self_start(words.item))
        call_refuse(call, "cannot start %s again", own_name);
    ffwd_arena_close(&arena);
    int status;
    while ((status = os_self_status()) == OS_STILL_RUNNING) {
        os_nap(POLL_MILLISECONDS);
        if (!os_interrupted() && state_of_files(call) == state) continue;
        os_self_stop();
        return SAVED_AGAIN;
    }
    return status;
}

static bool can_stress(struct call *call) {
    struct fault fault;
    const struct task *task = &call->task;
    bool can = call_open_task(call, &fault) &&
               (task_has_layout(task) || task->part[PART_GENERATOR].path) &&
               can_judge_outputs(task, reference_for_stress(task, call_argument(call, 0)));
    task_close(&call->task);
    return can;
}

/* An editor may take several steps over one save. */
static uint64_t await_save(const struct call *call, uint64_t state) {
    uint64_t latest = state;
    for (uint64_t before = state; !os_interrupted(); before = latest) {
        os_nap(POLL_MILLISECONDS);
        latest = state_of_files(call);
        bool is_there = os_kind_of(call_argument(call, 0), true) != OS_MISSING;
        if (latest != state && latest == before && is_there) break;
    }
    return latest;
}

enum exit_status watch(struct call *call) {
    const char *source = call_argument(call, 0);
    if (os_kind_of(source, true) != OS_FILE)
        call_refuse(call, "there is no file '%.200s' to watch", source);
    call_require_languages(call);
    os_defer_interrupts();
    for (uint64_t state = state_of_files(call); !os_interrupted();
         state = await_save(call, state)) {
        report_line("--- testing %s", source);
        int status = run_until_saved(call, &test_command, NULL, state);
        if (status == STATUS_SUCCESS && can_stress(call)) {
            report_line("--- stress-testing, until the next save");
            status = run_until_saved(call, &stress_command, "--seconds=1e9", state);
        }
        if (status != SAVED_AGAIN) report_line("--- waiting for the next save; Ctrl-C ends");
    }
    os_allow_interrupts();
    return STATUS_SUCCESS;
}
