/* Builds a source again with sanitizers, and finds the fault and its line in their report. */
#include "run/sanitize.h"

#include "os/files.h"
#include "run/build.h"
#include "text/files.h"
#include "text/saved.h"

#include <stdlib.h>

/* Sanitizers make a program some times slower and larger. */
enum { SLOWER = 5, LEAST_SECONDS = 5, LARGER = 4 };

static long find_line(const char *report, const char *file) {
    for (const char *at = report; (at = strstr(at, file)); at++) {
        long line = at[strlen(file)] == ':' ? strtol(at + strlen(file) + 1, NULL, 10) : 0;
        if (line > 0 && (at == report || strchr("/\\ \n", at[-1]))) return line;
    }
    return 0;
}

static void quote_line(const char *path, struct diagnosis *diagnosis) {
    struct buffer source = {0};
    struct fault unread;
    const char *at = file_read(path, &source, LARGEST_SOURCE, &unread) ? source.bytes : NULL;
    for (long line = 1; at && line < diagnosis->line; line++) {
        at = strchr(at, '\n');
        if (at) at++;
    }
    if (at) {
        at += strspn(at, " \t");
        (void)snprintf(diagnosis->source_line, sizeof diagnosis->source_line, "%.*s",
                       (int)strcspn(at, "\r\n"), at);
    }
    buffer_free(&source);
}

void diagnose(const struct errors *errors, const char *path, struct diagnosis *diagnosis) {
    const char *fault = find_sanitizers_fault(errors, diagnosis);
    if (!fault) return;
    diagnosis->file = path;
    diagnosis->line = find_line(fault, os_base_name(path));
    if (diagnosis->line > 0) quote_line(path, diagnosis);
}

struct sanitized_run {
    struct scheduler scheduler;
    const struct trial *failed;
    const char *path;
    struct diagnosis *diagnosis;
};

static enum beginning begin(struct scheduler *scheduler, struct trial *trial, bool is_idle) {
    struct sanitized_run *run = (struct sanitized_run *)scheduler;
    if (!is_idle || !run->failed) return NOTHING_NOW;
    bool copied = buffer_copy(&trial->input, &run->failed->input) &&
                  buffer_copy(&trial->answer, &run->failed->answer);
    if (!copied) return begun_if(FAULT_NO_MEMORY(scheduler->fault));
    trial->flags = run->failed->flags;
    run->failed = NULL;
    trial->rerun = NO_RERUN;
    return begun_if(trial_begin(trial, &scheduler->rules, GOAL_RUN, scheduler->fault));
}

static bool finish(struct scheduler *scheduler, struct trial *trial) {
    struct sanitized_run *run = (struct sanitized_run *)scheduler;
    diagnose(&trial->outcome.errors, run->path, run->diagnosis);
    run->diagnosis->ran = *run->diagnosis->fault || trial->judgement.verdict == ACCEPTED;
    return true;
}

void add_sanitizers(struct workspace *workspace, struct program *program) {
    struct limits *limits = &program->limits;
    program->blanks.value[BLANK_SANITIZERS] = sanitizer_flags(workspace, program);
    split_words(
        &workspace->arena, &program->environment,
        "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:color=never:print_legend=0 "
        "UBSAN_OPTIONS=print_stacktrace=1:halt_on_error=1:color=never");
    limits->seconds = FFWD_MAX((double)SLOWER * limits->seconds, (double)LEAST_SECONDS);
    limits->memory = FFWD_MAX(LARGER * limits->memory, 1 << 30);
}

bool sanitize_begin(struct runner *runner, struct program *twin, const char *const *words,
                    struct fault *fault) {
    if (!program_plan(&runner->workspace, twin, words, fault)) return false;
    add_sanitizers(&runner->workspace, twin);
    return build_begin_aside(&runner->workspace, twin, fault);
}

bool sanitize(struct runner *runner, const struct program *twin, const struct rules *rules,
              const struct trial *failed, struct diagnosis *diagnosis, struct fault *fault) {
    if (!build_await_aside(&runner->workspace, fault)) return false;
    if (twin->state != BUILT) return true;
    struct sanitized_run run = {
        .scheduler = {.rules = *rules, .fault = fault, .begin = begin, .finish = finish},
        .failed = failed,
        .path = twin->path,
        .diagnosis = diagnosis};
    run.scheduler.rules.limits = twin->limits;
    run.scheduler.rules.solver = NULL;
    run.scheduler.rules.has[ROLE_CHECKER] = false;
    bool ran = scheduler_open(&run.scheduler, 1) &&
               runner_run(runner, &run.scheduler, twin, START_FAILURE_IS_A_CRASH);
    scheduler_close(&run.scheduler);
    return ran;
}
