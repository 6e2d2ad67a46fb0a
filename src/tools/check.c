/* Runs the one trial that a check needs. */
#include "tools/check.h"

#include "text/escape.h"
#include "tools/evidence.h"

static enum beginning begin(struct scheduler *scheduler, struct trial *trial, bool is_idle) {
    struct check *check = (struct check *)scheduler;
    if (!is_idle || check->started) return NOTHING_NOW;
    check->started = true;
    buffer_swap(&trial->input, &check->input);
    buffer_swap(&trial->output, &check->output);
    return begun_if(trial_begin(trial, &scheduler->rules, GOAL_CHECK, scheduler->fault));
}

/* An empty answer may be right, but not from a reference that wrote to a file instead. */
static bool finish(struct scheduler *scheduler, struct trial *trial) {
    ((struct check *)scheduler)->judgement = trial->judgement;
    if (trial->was_refused) return FAULT(scheduler->fault, BLAME_CALL, REFUSAL_REMARK);
    if (count_tokens(&trial->answer) > 0 || !*trial->reference.detail) return true;
    return blame_silent_reference(scheduler->fault, trial->reference.detail);
}

bool check_open(struct check *check) {
    check->scheduler.begin = begin;
    check->scheduler.finish = finish;
    return scheduler_open(&check->scheduler, 1);
}

void check_close(struct check *check) {
    scheduler_close(&check->scheduler);
    buffer_free(&check->input);
    buffer_free(&check->output);
}

void check_write(const struct check *check, struct writer *out) {
    writer_format(out, "%s: ", verdict_name(check->judgement.verdict));
    writer_name(out, check->judgement.verdict == ACCEPTED ? "the output is right"
                                                          : check->judgement.detail);
    writer_string(out, "\n");
    write_remarks_of_judge(&check->judgement, out);
}
