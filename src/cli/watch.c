/* After each save it runs `ffwd test`, and then `ffwd stress` until the next save. Each is a
 * process of its own, so that nothing, not even a layout that is half written, can end the watch.
 *
 * Each tells the watch what it reads: a stamp, and a path with its NUL. An empty path asks to be
 * left to finish. */
#include "cli/watch.h"

#include "cli/report.h"
#include "cli/watched_files.h"
#include "os/self.h"
#include "os/system.h"
#include "text/reading_list.h"
#include "tools/jury.h"

enum { POLL_MILLISECONDS = 30, SAVED_AGAIN = -2 };

/* If it cannot be told, the watch is stopping us anyway. */
static void tell_watcher(const char *path, struct os_stamp stamp) {
    if (os_self_tell((const char *)&stamp, sizeof stamp))
        (void)os_self_tell(path, strlen(path) + 1);
}

void watcher_join(void) {
    os_self_join_parent();
    reading_list_follow(tell_watcher);
}

void watcher_await_end(void) {
    if (reading_list_is_followed()) tell_watcher("", (struct os_stamp){0});
}

struct watcher {
    struct call *call;
    struct watched_files files;
    struct buffer told; /* by the child, and not yet taken in */
    bool awaits_end;
};

static void take_in_news(struct watcher *watcher) {
    struct buffer *told = &watcher->told;
    struct os_stamp stamp;
    size_t at = 0;
    bool well = os_self_listen(told);
    while (well && at + sizeof stamp < told->length) {
        const char *path = told->bytes + at + sizeof stamp;
        size_t end = at + sizeof stamp + strlen(path);
        if (end == told->length) break;
        memcpy(&stamp, told->bytes + at, sizeof stamp);
        if (*path)
            well = watched_files_add(&watcher->files, path, stamp);
        else
            watcher->awaits_end = true;
        at = end + 1;
    }
    call_require_memory(watcher->call, well);
    if (at == 0) return;
    told->length -= at;
    memmove(told->bytes, told->bytes + at, told->length + 1);
}

static void start_child(const struct call *call, const struct command *command, const char *extra) {
    struct ffwd_arena arena = {0};
    struct strings words = {0};
    strings_add(&arena, &words, own_name);
    strings_add(&arena, &words, WATCHED_OPTION);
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
}

/* Gives its exit status, or SAVED_AGAIN if that or an interrupt came first. */
static int run_until_saved(struct watcher *watcher, const struct command *command,
                           const char *extra) {
    watcher->told.length = 0;
    watcher->awaits_end = false;
    start_child(watcher->call, command, extra);
    for (;;) {
        int status = os_self_status();
        take_in_news(watcher);
        if (status != OS_STILL_RUNNING) return status;
        bool is_outdated = !watcher->awaits_end && watched_files_differ(&watcher->files, false);
        if (is_outdated || os_interrupted()) break;
        os_nap(POLL_MILLISECONDS);
    }
    os_self_stop();
    return SAVED_AGAIN;
}

static bool can_stress(struct call *call) {
    struct fault fault;
    const struct task *task = &call->task;
    bool can =
        call_open_task(call, &fault) && (task_has_layout(task) || task->part[PART_GENERATOR].path);
    task_close(&call->task);
    return can;
}

/* An editor may take several steps over one save. */
static void await_save(struct watcher *watcher) {
    for (bool has_changed = false; !os_interrupted();) {
        os_nap(POLL_MILLISECONDS);
        bool is_changing = watched_files_differ(&watcher->files, true);
        bool is_there = os_kind_of(call_argument(watcher->call, 0), true) != OS_MISSING;
        if (has_changed && !is_changing && is_there) return;
        has_changed |= is_changing;
    }
}

static void run_round(struct watcher *watcher) {
    report_line("--- testing %s", call_argument(watcher->call, 0));
    int status = run_until_saved(watcher, &test_command, NULL);
    if (status == STATUS_SUCCESS && can_stress(watcher->call)) {
        report_line("--- stress-testing, until the next save");
        status = run_until_saved(watcher, &stress_command, "--seconds=1e9");
    }
    if (status != SAVED_AGAIN) report_line("--- waiting for the next save; Ctrl-C ends");
}

/* A round that stops early reads less, so the files of earlier rounds stay watched. */
enum exit_status watch(struct call *call) {
    const char *source = call_argument(call, 0);
    struct watcher watcher = {call, .files.busy_folder = {".", call->subject}};
    if (os_kind_of(source, true) != OS_FILE)
        call_refuse(call, "there is no file '%.200s' to watch", source);
    call_require_languages(call);
    call_require_memory(call, watched_files_add(&watcher.files, source, os_stamp_of(source)));
    os_defer_interrupts();
    for (; !os_interrupted(); await_save(&watcher)) run_round(&watcher);
    watched_files_close(&watcher.files);
    buffer_free(&watcher.told);
    os_allow_interrupts();
    return STATUS_SUCCESS;
}
