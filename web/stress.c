/* Opens a stress test, and words its result. */
#include "tools/evidence.h"
#include "tools/stress/summary.h"
#include "web/front.h"

enum { PAGE_RUNS = 300, LINES_SHOWN = 20 };

static struct task task;
static struct stress stress;

/* Of the request's files that `solution` and `reference` name. */
static bool add_quotes(const struct page_call *call) {
    const char *names[] = {request_text(call, "solution"), request_text(call, "reference")};
    struct stored_file folder = request_folder(call);
    struct stored_file sources[FFWD_COUNT(names)] = {0};
    for (size_t i = 0; i < FFWD_COUNT(names); i++)
        if (names[i])
            sources[i] =
                (struct stored_file){folder.store, path_join(&task.arena, folder.path, names[i])};
    return plan_add_quotes(&stress.plan, sources, FFWD_COUNT(sources), call->fault);
}

bool page_stress_open(const struct page_call *call) {
    stress_close(&stress);
    task_close(&task);
    stress = (struct stress){
        .plan = {.task = &task, .runs = PAGE_RUNS, .seed = DEFAULT_SEED, .given.task = &task},
        .settings = {.shrinks = true, .has_brute_force = true, .shell = SHELL_NONE},
        .scheduler.fault = call->fault};
    page_drive(&stress.scheduler);
    if (!request_task(call, &task) || !request_rules(call, &task, &stress.scheduler.rules))
        return false;
    if (!require_layout(&task, call->fault)) return false;
    stress.plan.size = task_full_size(&task, task.subtask);
    stress.plan.subtask = task.subtask;
    stress.scheduler.rules.has[ROLE_REFERENCE] = request_text(call, "reference");
    if (!plan_add_samples(&stress.plan, call->fault)) return false;
    number_samples(&stress.plan.given);
    return add_quotes(call) && stress_open(&stress, 1);
}

static void write_limit(const char *limit, struct writer *out) {
    size_t compared = stress.search.tally.compared_inputs.count;
    writer_format(out, "no verdict: %s\n", limit);
    if (is_short(input_of_run())) write_text("input", input_of_run(), LINES_SHOWN, out);
    if (compared > 0)
        writer_format(out, "before that it was right on %zu input%s, up to size %" PRId64 "\n",
                      compared, plural((int64_t)compared), stress.search.tally.compared_size);
}

/* With a `limit`, the present run met that limit of the page, which ends the test. */
bool page_stress_result(const struct page_call *call) {
    const char *limit = request_text(call, "limit");
    struct reply_text report;
    struct writer *out = reply_text_open(&report);
    stress.report.was_interrupted = limit;
    if (limit && !stress.failure.found)
        write_limit(limit, out);
    else
        stress_write_text(&stress, out);
    int64_t moment = failing_moment(&stress);
    writer_json(call->reply,
                json_pack("{s:o, s:o}", "report", reply_text_close(&report, true), "moment",
                          moment == UNSPECIFIED ? json_string("") : json_big(moment)));
    return true;
}

bool page_failing_input(const struct page_call *call) {
    const struct buffer *input = &stress.failure.trial.input;
    if (stress.report.was_interrupted && !stress.failure.found) input = input_of_run();
    writer_bytes(call->reply, input->bytes, input->length);
    return true;
}
