/* Opens and dismisses a command's jury, and shows its progress. */
#include "cli/running.h"

#include "cli/watch.h"
#include "os/files.h"
#include "os/system.h"
#include "os/threads.h"
#include "run/cache/reuse.h"

enum { USUAL_MOST_JOBS = 8, BAR_WIDTH = 30, LINE_WIDTH = 70 };

static void show_progress(const struct progress *progress) {
    static const char full[BAR_WIDTH + 1] = "##############################";
    const double seconds_between = 0.1;
    static double shown_at;
    if (progress && os_seconds() < shown_at + seconds_between) return;
    shown_at = progress ? os_seconds() : 0;
    struct writer out;
    writer_open(&out, os_sink(OS_ERRORS));
    if (progress && progress->total > 0)
        writer_format(
            &out, "\r%-10s [%-*.*s] %" PRId64 "/%-12" PRId64, progress->activity, BAR_WIDTH,
            (int)(FFWD_MIN(progress->done, progress->total) * BAR_WIDTH / progress->total), full,
            progress->done, progress->total);
    else if (progress)
        writer_format(&out, "\r%-10s %" PRId64 " runs", progress->activity, progress->done);
    else
        writer_format(&out, "\r%*s\r", LINE_WIDTH, "");
    writer_flush(&out); /* a bar that cannot be shown is no loss */
}

bool call_open_jury(const struct call *call, struct jury *jury) {
    int64_t usual = FFWD_MIN(ffwd_processors(), USUAL_MOST_JOBS);
    if (os_is_terminal(OS_ERRORS)) jury->runner.show = show_progress;
    jury->is_unconfined = call_option(call, "--unconfined");
    workspace_of(jury)->is_fresh = call_option(call, "--fresh");
    return jury_open(jury, (int)call_number(call, "--jobs", 1, OS_MOST_WORKERS - 1, usual));
}

void dismiss_jury(struct jury *jury) {
    struct workspace *workspace = workspace_of(jury);
    workspace_clear(workspace);
    for (size_t i = 0; i < workspace->warnings.count; i++)
        report_line("ffwd: warning: %s", workspace->warnings.item[i]);
}

void close_jury(struct jury *jury) {
    struct workspace *workspace = workspace_of(jury);
    if (workspace->wanted_headers && !os_interrupted()) {
        watcher_await_end();
        report_line("ffwd: precompiling bits/stdc++.h, once, so that later builds are quick");
        precompile_headers(workspace);
    }
    workspace_close(workspace);
}

enum exit_status status_of(enum verdict verdict) {
    if (verdict == NO_VERDICT) return STATUS_TROUBLE;
    return verdict == ACCEPTED ? STATUS_SUCCESS : STATUS_AT_FAULT;
}

enum exit_status status_of_grading(const struct grading *grading) {
    if (grading->is_incomplete || grading_lacks_checker(grading)) return STATUS_TROUBLE;
    return grading_is_as_expected(grading) ? STATUS_SUCCESS : STATUS_AT_FAULT;
}

void call_require_answers(struct call *call, struct stored_file reference) {
    if (can_judge_outputs(&call->task, reference)) return;
    call_refuse(call, "%.200s has no other program that gives the answers: %s", call->task.name,
                way_to_add(&call->arena, users_shell(), &call->task, PART_BRUTE));
}
