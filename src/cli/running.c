/* Opens and dismisses a command's jury, and shows its progress. */
#include "cli/running.h"

#include "os/files.h"
#include "os/threads.h"

enum { USUAL_MOST_JOBS = 8, BAR_WIDTH = 30, LINE_WIDTH = 70 };

static void show_progress(const struct progress *progress) {
    static const char full[BAR_WIDTH + 1] = "##############################";
    struct writer out;
    writer_open(&out, os_sink(OS_ERRORS));
    if (progress && progress->total > 0)
        writer_format(&out, "\r%-10s [%-*.*s] %" PRId64 "/%-12" PRId64, progress->activity,
                      BAR_WIDTH, (int)(progress->done * BAR_WIDTH / progress->total), full,
                      progress->done, progress->total);
    else
        writer_format(&out, "\r%*s\r", LINE_WIDTH, "");
    writer_flush(&out); /* a bar that cannot be shown is no loss */
}

bool call_open_jury(const struct call *call, struct jury *jury) {
    int64_t usual = FFWD_MIN(ffwd_processors(), USUAL_MOST_JOBS);
    if (os_is_terminal(OS_ERRORS)) jury->runner.show = show_progress;
    return jury_open(jury, (int)call_number(call, "--jobs", 1, OS_MOST_WORKERS, usual));
}

void dismiss_jury(struct jury *jury) {
    struct workspace *workspace = workspace_of(jury);
    workspace_clear(workspace);
    for (size_t i = 0; i < workspace->warnings.count; i++)
        report_line("ffwd: warning: %s", workspace->warnings.item[i]);
}

void call_require_answers(const struct call *call, struct stored_file reference) {
    const struct task *task = &call->task;
    if (reference.path || task->functions->solver || task->part[PART_CHECKER].path) return;
    struct fault fault;
    task_lacks(task, "other program that gives the answers",
               "brute.py or reference.cpp, in any language",
               "--reference PROGRAM or --checker PROGRAM", &fault);
    call_refuse(call, "%s", fault.message);
}
