/* Hands a scheduler's runs to the page's workers, one at a time, and takes their outcomes. */
#include "web/front.h"

static struct scheduler *driven;
static struct job job;

/* A language that is slower in a page than on a judge has its time multiplied by `slowdown`. */
bool request_rules(const struct page_call *call, const struct task *task, struct rules *rules) {
    enum { MOST_SLOWDOWN = 100 };
    int64_t milliseconds = (int64_t)(task->settings.seconds * 1000);
    int64_t slowdown = 1;
    int64_t reference_slowdown = 1;
    if (!request_number(call, "milliseconds", 1, MOST_SECONDS * INT64_C(1000), &milliseconds) ||
        !request_number(call, "slowdown", 1, MOST_SLOWDOWN, &slowdown) ||
        !request_number(call, "referenceSlowdown", 1, MOST_SLOWDOWN, &reference_slowdown))
        return false;
    if (task->settings.is_interactive)
        return FAULT(call->fault, BLAME_CALL,
                     "no verdict: only the command can test an interactive problem");
    *rules = task_rules(task);
    rules->limits.seconds = (double)(milliseconds * slowdown) / 1000;
    rules->reference_limits.seconds =
        (double)(milliseconds * reference_slowdown * REFERENCE_TIME_FACTOR) / 1000;
    return true;
}

void page_drive(struct scheduler *scheduler) {
    driven = scheduler;
}

/* With one worker there is never anything to wait for or to cancel. */
bool page_next_run(const struct page_call *call) {
    enum step step = scheduler_next(driven, &job);
    const struct progress *progress = &driven->progress;
    const char *role = job.role == ROLE_REFERENCE ? "reference" : "program";
    if (step == STEP_FAULT) return false;
    writer_json(call->reply,
                json_pack("{s:s, s:f, s:I, s:s, s:I, s:I}", "role", step == STEP_RUN ? role : "",
                          "seconds", job.limits.seconds, "outputLimit",
                          (json_int_t)job.limits.output, "activity", progress->activity, "done",
                          (json_int_t)progress->done, "total", (json_int_t)progress->total));
    return true;
}

const struct buffer *input_of_run(void) {
    return &job.trial->input;
}

bool page_run_input(const struct page_call *call) {
    writer_bytes(call->reply, input_of_run()->bytes, input_of_run()->length);
    return true;
}

/* The input buffer holds the run's standard error. */
bool page_report_run(const struct page_call *call) {
    struct outcome outcome = {.input_unread = request_text(call, "unread"),
                              .was_cut_short = request_text(call, "late")};
    int64_t microseconds = 0;
    int64_t status = 0;
    if (!request_number(call, "microseconds", 0, INT64_MAX, &microseconds) ||
        !request_number(call, "status", 0, UINT8_MAX, &status) ||
        !request_number(call, "outputBytes", 0, INT64_MAX, &outcome.output_bytes))
        return false;
    outcome.status = (int)status;
    outcome.cpu_seconds = outcome.own_seconds = (double)microseconds / 1e6;
    if (request_text(call, "limit"))
        (void)snprintf(outcome.crash, sizeof outcome.crash, "at a limit of the page");
    errors_append(&outcome.errors, call->input->bytes, call->input->length);
    scheduler_report(driven, job.worker, &outcome, call->output);
    return true;
}
