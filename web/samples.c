/* Runs one program on each sample, and keeps what it printed. */
#include "task/suite.h"
#include "tools/evidence.h"
#include "web/front.h"

#include <stdlib.h>

enum { LINES_SHOWN = 20 };

static struct task task;
static struct suite samples;
static struct scheduler scheduler;
static size_t started;
static json_t *results;

void number_samples(struct suite *given) {
    for (struct test *test = given->test; test < given->test + given->count; test++) {
        long number = strtol(strrchr(test->file, '/') + 1, NULL, 10);
        if (number > 0) test->sample = (int)number;
    }
}

static enum beginning begin(struct scheduler *owner, struct trial *trial, bool is_idle) {
    if (!is_idle || started == samples.count) return NOTHING_NOW;
    const struct test *test = &samples.test[started++];
    trial->has_answer = test->has_answer;
    trial->rerun = NO_RERUN;
    if (!buffer_copy(&trial->input, &test->input) || !buffer_copy(&trial->answer, &test->answer))
        return begun_if(FAULT_NO_MEMORY(owner->fault));
    enum goal goal = test->has_answer || owner->rules.solver ? GOAL_COMPARE : GOAL_RUN;
    return begun_if(trial_begin(trial, &owner->rules, goal, owner->fault));
}

/* "passed", "failed", or "open" where nothing can be said. */
static const char *standing_of(const struct trial *trial, const char **verdict) {
    enum verdict own = trial->judgement.verdict;
    *verdict = verdict_name(own);
    if (own == ACCEPTED && trial->was_compared) return "passed";
    if (own == ACCEPTED)
        *verdict = "not compared";
    else if (own == NO_VERDICT)
        *verdict = "another answer, which may be right";
    else
        return "failed";
    return "open";
}

static bool finish(struct scheduler *owner, struct trial *trial) {
    const struct judgement *judgement = &trial->judgement;
    const char *verdict;
    const char *standing = standing_of(trial, &verdict);
    struct reply_text text;
    struct writer *out = reply_text_open(&text);
    if (judgement->difference.token > 0)
        write_text("expected output", &trial->answer, LINES_SHOWN, out);
    if (judgement->verdict != TIME_LIMIT && judgement->verdict != OUTPUT_LIMIT)
        write_text("its output", &trial->output, LINES_SHOWN, out);
    write_errors(&trial->outcome.errors, out);
    json_append(&results,
                json_pack("{s:i, s:s, s:s, s:o, s:b, s:o}", "number",
                          samples.test[started - 1].sample, "standing", standing, "verdict",
                          verdict, "detail", json_name(judgement->detail), "isLate",
                          judgement->verdict == TIME_LIMIT, "text", reply_text_close(&text, true)));
    owner->progress.done++;
    return true;
}

bool page_samples_open(const struct page_call *call) {
    scheduler_close(&scheduler);
    suite_close(&samples);
    task_close(&task);
    json_decref(results);
    results = json_array();
    started = 0;
    samples.task = &task;
    scheduler = (struct scheduler){.fault = call->fault, .begin = begin, .finish = finish};
    page_drive(&scheduler);
    if (!request_task(call, &task) || !request_rules(call, &task, &scheduler.rules) ||
        !suite_add_samples(&samples, call->fault))
        return false;
    number_samples(&samples);
    scheduler.progress = (struct progress){"samples", 0, (int64_t)samples.count};
    return scheduler_open(&scheduler, 1);
}

bool page_samples_result(const struct page_call *call) {
    writer_json(call->reply, json_incref(results));
    return true;
}
