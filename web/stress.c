/* A stress test whose runs are the page's workers, one at a time. */
#include "tools/stress/stress.h"
#include "web/front.h"

#include <stdlib.h>

enum { PAGE_RUNS = 300, USUAL_MILLISECONDS = 2000 };

static struct task task;
static struct stress stress;
static struct job job;

bool page_stress_open(const struct page_call *call) {
    stress_close(&stress);
    task_close(&task);
    stress = (struct stress){
        .plan = {.task = &task, .runs = PAGE_RUNS, .seed = DEFAULT_SEED, .given.task = &task},
        .shrinks = true,
        .scheduler.fault = call->fault};
    int64_t milliseconds = USUAL_MILLISECONDS;
    if (!request_task(call, &task) ||
        !request_number(call, "milliseconds", 1, INT32_MAX, &milliseconds))
        return false;
    stress.plan.size = task_full_size(&task, task.subtask);
    stress.plan.subtask = task.subtask;
    task.settings.seconds = (double)milliseconds / 1000;
    stress.scheduler.rules = task_rules(&task);
    stress.scheduler.rules.has[ROLE_REFERENCE] = !task.functions->solver;
    return request_number(call, "size", task_sizes(&task).least, task_sizes(&task).most,
                          &stress.plan.size) &&
           plan_add_samples(&stress.plan, call->fault) && stress_open(&stress, 1);
}

/* With one worker there is never anything to wait for or to cancel. */
bool page_stress_next(const struct page_call *call) {
    enum step step = scheduler_next(&stress.scheduler, &job);
    const struct progress *progress = &stress.scheduler.progress;
    if (step == STEP_FAULT) return false;
    writer_json(call->reply,
                json_pack("{s:s, s:f, s:I, s:s, s:I, s:I}", "role",
                          step == STEP_RUN ? role_name(job.role) : "", "seconds",
                          job.limits.seconds, "outputLimit", (json_int_t)job.limits.output,
                          "activity", progress->activity, "done", (json_int_t)progress->done,
                          "total", (json_int_t)progress->total));
    return true;
}

/* Of the present run or, once the test is over, of the failure. */
bool page_stress_input(const struct page_call *call) {
    const struct buffer *input =
        stress.phase == FINISHED ? &stress.failure.trial.input : &job.trial->input;
    writer_bytes(call->reply, input->bytes, input->length);
    return true;
}

/* The input buffer holds the run's standard error. */
bool page_stress_report(const struct page_call *call) {
    struct outcome outcome = {.input_unread = request_text(call, "unread"),
                              .status = request_text(call, "failed") != NULL};
    int64_t microseconds = 0;
    if (!request_number(call, "microseconds", 0, INT64_MAX, &microseconds) ||
        !request_number(call, "outputBytes", 0, INT64_MAX, &outcome.output_bytes))
        return false;
    outcome.cpu_seconds = outcome.own_seconds = (double)microseconds / 1e6;
    errors_append(&outcome.errors, call->input->bytes, call->input->length);
    scheduler_report(&stress.scheduler, job.worker, &outcome, call->output);
    return true;
}

bool page_stress_result(const struct page_call *call) {
    stress.shell = SHELL_NONE;
    stress_write_text(&stress, call->reply);
    return true;
}
