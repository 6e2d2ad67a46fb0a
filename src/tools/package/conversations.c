/* An interactive sample's input is hidden, so what is shown of it is a right solution's talk with
 * the interactor. */
#include "text/escape.h"
#include "tools/package/package.h"

struct conversations {
    struct scheduler scheduler;
    struct package *package;
    const struct program *program;
    size_t started;
};

static enum beginning begin(struct scheduler *scheduler, struct trial *trial, bool is_idle) {
    struct conversations *conversations = (struct conversations *)scheduler;
    const struct suite *suite = &conversations->package->suite;
    if (!is_idle || !suite->test[conversations->started].sample) return NOTHING_NOW;
    trial->recording = RECORDS;
    trial->limits = conversations->program->limits;
    if (!buffer_copy(&trial->input, &suite->test[conversations->started++].input))
        return begun_if(FAULT_NO_MEMORY(scheduler->fault));
    return begun_if(trial_begin(trial, &scheduler->rules, GOAL_COMPARE, scheduler->fault));
}

static void write_line(void *context, enum speaker speaker, const char *text, size_t length) {
    writer_string(context, speaker == SPEAKER_PROGRAM ? ">" : "<");
    writer_printable(context, text, length);
    writer_string(context, "\n");
}

static bool finish(struct scheduler *scheduler, struct trial *trial) {
    struct conversations *conversations = (struct conversations *)scheduler;
    struct package *package = conversations->package;
    if (trial->judgement.verdict != ACCEPTED)
        return FAULT(scheduler->fault, BLAME_CALL,
                     "%.200s should be right, and gets %s on sample %zu: %.250s",
                     conversations->program->path, verdict_name(trial->judgement.verdict),
                     conversations->started, trial->judgement.detail);
    conversation_replay_whole(&trial->interaction.conversation, write_line, package_begin(package));
    if (!writer_close(&package->out, package->fault)) return false;
    strings_add(
        package->arena, &package->conversations,
        string_format(package->arena, "%s", package->text.length ? package->text.bytes : ""));
    return true;
}

static void make_samples_secret(struct package *package) {
    for (struct test *test = package->suite.test; test->sample; test++) test->sample = 0;
    package_warn(
        package, package->task->name,
        "has no right solution whose talk could be shown, so its samples are secret tests");
}

bool package_record_samples(struct package *package) {
    struct jury *jury = package->jury;
    struct stored_file right = {0};
    struct program program;
    if (!task_is_interactive(package->task) || !package->suite.test[0].sample) return true;
    for (size_t i = package->models; i-- > 0;)
        if (package->model[i].verdict == ACCEPTED) right = package->model[i].file;
    if (!right.path) {
        make_samples_secret(package);
        return true;
    }
    struct conversations conversations = {
        {.rules = jury->rules, .fault = jury->fault, .begin = begin, .finish = finish},
        package,
        &program,
        0};
    bool recorded =
        jury_build_extra(jury, &program, right) && scheduler_open(&conversations.scheduler, 1) &&
        runner_run(&jury->runner, &conversations.scheduler, &program, START_FAILURE_IS_A_FAULT);
    scheduler_close(&conversations.scheduler);
    return recorded;
}
