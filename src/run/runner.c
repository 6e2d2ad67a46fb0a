/* Starts each job in a folder with the files that it needs, and collects what it wrote. */
#include "run/runner.h"

#include "os/files.h"
#include "os/system.h"
#include "run/build.h"
#include "run/confinement.h"
#include "run/servers.h"
#include "text/files.h"
#include "text/saved.h"

#define OUTPUT_FILE "output"
#define FEEDBACK_FILE "judgemessage.txt"

struct running {
    struct runner *runner;
    struct scheduler *scheduler;
    const struct program *programs;
    enum start_failure start_failure;
    struct fault *fault;
    struct job job[OS_MOST_WORKERS];
    struct buffer output;
    struct buffer text;        /* that a checker is given */
    struct ffwd_arena scratch; /* for one step */
};

static const struct program *program_for(const struct running *running, const struct job *job) {
    if (job->role == ROLE_PROGRAM) return &running->programs[job->trial->program];
    return &running->runner->helper[job->role];
}

static bool is_solving(const struct job *job) {
    return job->role == ROLE_PROGRAM || job->role == ROLE_REFERENCE;
}

/* A generator or a checker may have files of its own where ffwd was started. */
static bool runs_in_own_folder(const struct running *running, const struct job *job) {
    if (!is_solving(job)) return false;
    if (running->runner->input_file || running->runner->output_file) return true;
    return !program_for(running, job)->keeps_our_folder;
}

static bool is_interactive(const struct running *running, const struct job *job) {
    return job->role == ROLE_PROGRAM && rules_are_interactive(&running->scheduler->rules);
}

/* The interactor's files are not in the program's folder, which would give away the input. */
static const char **folder_for(const struct running *running, const struct job *job) {
    return &running->runner->folder[job->worker][job->role == ROLE_INTERACTOR];
}

static const char *path_for(struct running *running, const struct job *job, const char *name) {
    return path_join(&running->scratch, *folder_for(running, job), name);
}

static struct job interactor_of(const struct running *running, const struct job *job) {
    return (struct job){job->worker, ROLE_INTERACTOR, job->trial,
                        helper_limits(&running->scheduler->rules)};
}

static bool copy_with_plain_line_ends(struct buffer *copy, const struct buffer *text,
                                      struct fault *fault) {
    if (!buffer_copy(copy, text)) return FAULT_NO_MEMORY(fault);
    if (strlen(copy->bytes) == copy->length) unify_line_ends(copy);
    return true;
}

/* Writes a file for the job, and adds its path to the command. */
static bool pass_file(struct running *running, const struct job *job, const char *name,
                      const struct buffer *text, struct strings *command) {
    const char *path = path_for(running, job, name);
    strings_add(&running->scratch, command, path);
    return file_write(path, text->bytes, text->length, running->fault);
}

/* A checker may read whole lines, and a program on Windows ends them with CRLF. */
static bool pass_text(struct running *running, const struct job *job, const char *name,
                      const struct buffer *text, struct strings *command) {
    return copy_with_plain_line_ends(&running->text, text, running->fault) &&
           pass_file(running, job, name, &running->text, command);
}

/* An interactor is called as a checker is. With testlib's protocol it writes the output's file. */
static bool prepare_checker(struct running *running, const struct job *job, struct strings *command,
                            struct os_request *request) {
    const struct trial *trial = job->trial;
    const struct buffer *output = trial->stage == STAGE_CHECK ? &trial->output : &trial->answer;
    bool is_icpc = running->scheduler->rules.protocol == PROTOCOL_ICPC;
    if (job->role == ROLE_INTERACTOR) output = request->input;
    if (!pass_file(running, job, "input", &trial->input, command)) return false;
    if (!is_icpc && !pass_text(running, job, OUTPUT_FILE, output, command)) return false;
    if (!pass_text(running, job, "answer", &trial->answer, command)) return false;
    if (!is_icpc) return true;
    strings_add(&running->scratch, command,
                string_format(&running->scratch, "%s/", path_for(running, job, "")));
    for (size_t i = 0; i < trial->flags.count; i++)
        strings_add(&running->scratch, command, trial->flags.item[i]);
    request->input = &running->text;
    return copy_with_plain_line_ends(&running->text, output, running->fault);
}

/* Where a problem names an input file, a judge gives nothing on standard input. */
static bool prepare_solving(struct running *running, const struct job *job,
                            struct os_request *request) {
    const struct buffer *input = &job->trial->input;
    const char *name = running->runner->input_file;
    if (!name || program_for(running, job)->is_helper) request->input = input;
    if (runs_in_own_folder(running, job)) request->folder = path_for(running, job, "");
    if (!name) return true;
    return file_write(path_for(running, job, name), input->bytes, input->length, running->fault);
}

/* What we put in its folder does not count against it. */
static void confine_job(struct running *running, const struct job *job,
                        struct os_request *request) {
    const struct trial *trial = job->trial;
    size_t given = trial->input.length + trial->answer.length;
    confine_run(program_for(running, job), *folder_for(running, job), (int64_t)given, request,
                &running->scratch);
}

static bool prepare_request(struct running *running, const struct job *job,
                            struct os_request *request) {
    static const struct buffer nothing;
    const struct program *program = program_for(running, job);
    const char **folder = folder_for(running, job);
    if (!*folder && !(*folder = workspace_folder(&running->runner->workspace, running->fault)))
        return false;
    struct strings command = {0};
    for (size_t i = 0; i < program->command.count; i++)
        strings_add(&running->scratch, &command, program->command.item[i]);
    *request = (struct os_request){.settings = program->environment.item,
                                   .input = &nothing,
                                   .limits = job->limits,
                                   .probe_input = job->trial->probes_input};
    bool is_judging = job->role == ROLE_CHECKER || job->role == ROLE_INTERACTOR;
    if (job->role == ROLE_GENERATOR)
        strings_add(&running->scratch, &command,
                    string_format(&running->scratch, "%" PRIu64, job->trial->seed));
    if (is_judging && !prepare_checker(running, job, &command, request)) return false;
    if (is_solving(job) && !prepare_solving(running, job, request)) return false;
    request->command = command.item;
    if (program->is_confined) confine_job(running, job, request);
    return !running->scratch.failed || FAULT_NO_MEMORY(running->fault);
}

/* Only the program under test needs its luck tried. */
static enum renewal renewal_for(const struct job *job) {
    if (job->role != ROLE_PROGRAM) return RENEW_NEVER;
    return job->trial->forking == FORKS_OF_A_NEW_SERVER ? RENEW_NOW : RENEW_OFTEN;
}

static bool start_job(struct running *running, const struct job *job) {
    struct os_request request;
    if (!prepare_request(running, job, &request)) return false;
    struct os_request second = request;
    if (is_interactive(running, job)) {
        struct job interactor = interactor_of(running, job);
        if (!prepare_request(running, &interactor, &second)) return false;
        request.interactor = &second;
        request.records = job->trial->recording == RECORDS;
        request.accepting_status = accepting_status_of(running->scheduler->rules.protocol);
    } else if (job->trial->forking != NEW_PROCESSES && !request.probe_input &&
               server_request(program_for(running, job), &second)) {
        request.server = &second;
        request.renewal = renewal_for(job);
    }
    running->job[job->worker] = *job;
    return os_pool_start(job->worker, &request) || FAULT_CANNOT(running->fault, "run the program");
}

/* The file takes the place of what the program printed. One that is too long is not read. */
static bool collect_file(struct running *running, const struct job *job, const char *name,
                         struct outcome *outcome) {
    const char *path = path_for(running, job, name);
    if (os_kind_of(path, false) != OS_FILE) {
        if (job->role == ROLE_PROGRAM && !program_for(running, job)->is_helper)
            running->output.length = 0;
        return true;
    }
    bool read = file_read(path, &running->output, (size_t)job->limits.output, running->fault);
    outcome->output_bytes = (int64_t)running->output.length;
    return read || outcome->output_bytes > job->limits.output;
}

/* A folder that will not come clean is given up. The workspace tries again as it closes. */
static void empty_folder(struct running *running, const struct job *job, struct outcome *outcome) {
    const struct runner *runner = running->runner;
    struct strings names = {0};
    const char *folder = *folder_for(running, job);
    /* A program may have put a link in its place. */
    bool is_empty =
        os_kind_of(folder, false) == OS_FOLDER && os_list(folder, &running->scratch, &names);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.item[i];
        bool is_input = runner->input_file && string_is(name, runner->input_file);
        bool is_output = runner->output_file && string_is(name, runner->output_file);
        if (!is_input && !is_output)
            (void)snprintf(outcome->new_file, sizeof outcome->new_file, "%s", name);
        is_empty &= remove_tree(path_for(running, job, name));
    }
    if (!is_empty) *folder_for(running, job) = NULL;
}

static bool record_start_failure(struct running *running, const struct job *job,
                                 struct outcome *outcome) {
    const struct program *program = program_for(running, job);
    const char *trouble =
        program_start_trouble(&running->runner->workspace, program, outcome->start_error);
    if (job->role != ROLE_PROGRAM)
        return FAULT(running->fault, BLAME_CALL, "cannot start the %s '%.200s': %.300s",
                     role_name(job->role), program->path, trouble);
    /* A source that was built can fail to start only for want of its runtime. */
    if (running->start_failure == START_FAILURE_IS_A_FAULT || program->language)
        return FAULT(running->fault, BLAME_CALL, "cannot start '%.200s': %.300s", program->path,
                     trouble);
    (void)snprintf(outcome->crash, sizeof outcome->crash, "cannot start: %s", trouble);
    return true;
}

static void note_denial(const struct running *running, const struct job *job,
                        struct outcome *outcome) {
    outcome->was_denied =
        program_for(running, job)->is_confined &&
        (speaks_of_denial(outcome->errors.head) || speaks_of_denial(outcome->errors.tail));
}

static bool collect_interaction(struct running *running, const struct job *program_job) {
    struct job job = interactor_of(running, program_job);
    struct interaction *interaction = scheduler_interaction(running->scheduler, job.worker);
    struct outcome *outcome = &interaction->dialogue.interactor;
    bool is_icpc = running->scheduler->rules.protocol == PROTOCOL_ICPC;
    const char *path = path_for(running, &job, is_icpc ? FEEDBACK_FILE : OUTPUT_FILE);
    interaction->dialogue = *os_pool_dialogue();
    note_denial(running, &job, outcome);
    interaction->said.length = 0;
    if (os_kind_of(path, false) == OS_FILE &&
        !file_read(path, &interaction->said, LARGEST_FILE, running->fault))
        return false;
    empty_folder(running, &job, outcome);
    return !outcome->start_error || record_start_failure(running, &job, outcome);
}

static bool finish_job(struct running *running) {
    struct outcome outcome;
    int worker = os_pool_wait(&outcome, &running->output);
    if (worker < 0) return FAULT_CANNOT(running->fault, "run the program");
    struct workspace *workspace = &running->runner->workspace;
    if (worker == spare_worker(workspace))
        return build_record(workspace, worker, &outcome, &running->output) ||
               FAULT_CANNOT(running->fault, "run a compiler");
    const struct job *job = &running->job[worker];
    if (is_interactive(running, job) && !collect_interaction(running, job)) return false;
    const char *file = is_solving(job) ? running->runner->output_file : NULL;
    if (job->role == ROLE_CHECKER) file = FEEDBACK_FILE;
    if (file && !collect_file(running, job, file, &outcome)) return false;
    if (running->runner->input_file) outcome.input_unread = false;
    note_denial(running, job, &outcome);
    empty_folder(running, job, &outcome);
    if (outcome.start_error && !record_start_failure(running, job, &outcome)) return false;
    scheduler_report(running->scheduler, worker, &outcome, &running->output);
    return true;
}

static bool take_step(struct running *running, enum step step, const struct job *job) {
    switch (step) {
    case STEP_RUN: return start_job(running, job);
    case STEP_CANCEL: os_pool_cancel(job->worker); return true;
    case STEP_WAIT:
        if (running->runner->show) running->runner->show(&running->scheduler->progress);
        return finish_job(running);
    default: return false;
    }
}

bool runner_run(struct runner *runner, struct scheduler *scheduler, const struct program *programs,
                enum start_failure start_failure) {
    struct running running = {.runner = runner,
                              .scheduler = scheduler,
                              .programs = programs,
                              .start_failure = start_failure,
                              .fault = scheduler->fault};
    struct job job;
    bool well = true;
    for (enum step step; well && (step = scheduler_next(scheduler, &job)) != STEP_DONE;) {
        well = take_step(&running, step, &job);
        ffwd_arena_close(&running.scratch);
        if (runner->deadline > 0) scheduler->is_out_of_time = os_seconds() >= runner->deadline;
    }
    if (runner->show) runner->show(NULL);
    buffer_free(&running.output);
    buffer_free(&running.text);
    return well;
}
