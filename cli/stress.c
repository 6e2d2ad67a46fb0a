#include "cli/command.h"
#include "cli/input.h"
#include "cli/report.h"
#include "cli/staging.h"
#include "cli/stress/pool.h"
#include "cli/stress/session.h"
#include "lib/bits.h"

#include <stdlib.h>
#include <unistd.h>

enum { USUAL_RUNS = 600, USUAL_MOST_JOBS = 8, MOST_SECONDS = 3600, MOST_MEGABYTES = 1 << 20 };

static const struct argp_option options[] = {
    {"seed", OPTION_SEED, "S", 0, "Which inputs to try (default: 1)", 0},
    {"runs", OPTION_RUNS, "N", 0, "How many inputs to try (default: 600)", 0},
    {"size", OPTION_SIZE, "N", 0, "Cap their size (default: the contest's maximum)", 0},
    {"input", OPTION_INPUT, "FILE", 0, "Replay this one input instead", 0},
    {"jobs", OPTION_JOBS, "J", 0, "Runs at once (default: one a processor, up to 8)", 0},
    {"time-limit", OPTION_TIME_LIMIT, "SECONDS", 0, "Of CPU time (default: the contest's)", 0},
    {"memory-limit", OPTION_MEMORY_LIMIT, "MB", 0, "Resident (default: the contest's)", 0},
    {"save", OPTION_SAVE, "FILE", 0, "Write the shrunk input to this file", 0},
    {"force", OPTION_FORCE, NULL, 0, "Let --save replace a file", 0},
    {"format", OPTION_FORMAT, "FORMAT", 0, "text (the default) or json", 0},
    {0},
};

static void write_help(const struct call *call, struct writer *out) {
    (void)call;
    writer_string(out, "COMMAND runs without a shell, on the samples and then on growing inputs. "
                       "This is not a sandbox: it runs with all your rights.\n\n");
}

static double time_limit_of(const struct call *call) {
    const char *text = call_option(call, OPTION_TIME_LIMIT);
    if (!text) return call->problem->time_limit;
    char *end;
    double seconds = strtod(text, &end);
    if (*end || !(seconds >= 0.001 && seconds <= MOST_SECONDS))
        call_refuse(call, "--time-limit must be from 0.001 to %d seconds, not '%.40s'",
                    MOST_SECONDS, text);
    return seconds;
}

static struct session session_of(const struct call *call) {
    int64_t processors = FFWD_MAX(sysconf(_SC_NPROCESSORS_ONLN), 1);
    int64_t megabytes =
        call_number(call, OPTION_MEMORY_LIMIT, 1, MOST_MEGABYTES, call->problem->memory_limit);
    return (struct session){
        .program = {call->argument, time_limit_of(call), megabytes << 20},
        .plan = {.problem = call->problem,
                 .runs = call_number(call, OPTION_RUNS, 1, INT32_MAX, USUAL_RUNS),
                 .size = call_size(call),
                 .seed = call_seed(call)},
        .jobs = (int)call_number(call, OPTION_JOBS, 1, MOST_JOBS,
                                 FFWD_MIN(processors, USUAL_MOST_JOBS)),
        .replayed = call_option(call, OPTION_INPUT),
    };
}

static enum exit_status test_program(struct session *session) {
    struct fault fault;
    if (!pool_open(session->jobs, &session->program, &fault)) return report_fault(NULL, &fault);
    if (session->replayed && !plan_add_file(&session->plan, session->replayed, &fault))
        return report_fault(input_name(session->replayed), &fault);
    bool tested = (session->replayed || plan_add_samples(&session->plan, &fault)) &&
                  session_search(session, &fault) &&
                  (session->failing_run == NO_RUN || session_shrink(session, &fault));
    return tested ? STATUS_SUCCESS : report_fault(NULL, &fault);
}

static bool save_input(struct destination destination, const struct text *input,
                       struct fault *fault) {
    struct staging staging;
    return staging_begin(&staging, destination, fault) &&
           staging_end(&staging, write_new_file(staging.path, input->bytes, input->length, fault),
                       fault);
}

/* The finding is printed even if it cannot be saved. */
static enum exit_status conclude(struct session *session, struct destination save, bool as_json) {
    enum exit_status status = session->failing_run == NO_RUN ? STATUS_SUCCESS : STATUS_AT_FAULT;
    struct fault fault;
    if (status == STATUS_AT_FAULT && save.path) {
        if (save_input(save, &session->input, &fault))
            session->saved = save.path;
        else
            status = report_fault(save.path, &fault);
    }
    struct writer out;
    writer_open(&out, STREAM_OUTPUT);
    (as_json ? session_write_json : session_write_text)(session, &out);
    return report_output(&out) == STATUS_SUCCESS ? status : STATUS_TROUBLE;
}

static enum exit_status run_stress(const struct call *call) {
    bool as_json =
        call_choice(call, OPTION_FORMAT, (const char *const[]){"text", "json", NULL}) == 1;
    struct session session = session_of(call);
    struct destination save = {call_option(call, OPTION_SAVE), false,
                               call_option(call, OPTION_FORCE) != NULL};
    struct fault fault;
    if (save.path && !destination_check(save, &fault)) return report_fault(save.path, &fault);

    enum exit_status status = test_program(&session);
    pool_close();
    if (status == STATUS_SUCCESS) status = conclude(&session, save, as_json);
    plan_close(&session.plan);
    draft_close(&session.failing);
    text_free(&session.input);
    text_free(&session.output);
    return status;
}

const struct command stress_command = {
    .name = "stress",
    .usage = "PROBLEM -- COMMAND...",
    .summary = "Find the smallest input that breaks a program",
    .example = "--save failing.in -- python3 solution.py",
    .options = options,
    .least_arguments = 1,
    .most_arguments = INT_MAX,
    .write_help = write_help,
    .run = run_stress,
};
