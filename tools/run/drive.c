#include "tools/run/drive.h"

#include "os/files.h"
#include "os/system.h"
#include "tools/files.h"

struct desk {
    struct job job;
    const char *folder; /* the run's own, or the checker's */
};

bool cast_helpers(struct cast *cast, const char *const path[ROLES], struct court_rules *rules,
                  struct fault *fault) {
    for (enum role role = 0; role < ROLES; role++) {
        rules->has[role] = path[role];
        if (!path[role] || program_plan(cast->workshop, &cast->helper[role],
                                        (const char *const[]){path[role], NULL}, false, fault))
            continue;
        struct fault cause = *fault;
        return FAULT(fault, BLAME_CALL, "the %s: %.500s", role_name(role), cause.message);
    }
    if (!programs_build(cast->workshop, cast->helper, ROLES, fault)) return false;
    for (enum role role = 0; role < ROLES; role++) {
        const char *message = cast->helper[role].message;
        if (cast->helper[role].state == BUILT) continue;
        const char *line = strstr(message, "rror") ? strstr(message, "rror") : message;
        while (line > message && line[-1] != '\n') line--;
        return FAULT(fault, BLAME_CALL, "the %s %.200s does not build: %.*s", role_name(role),
                     path[role], (int)strcspn(line, "\r\n"), line);
    }
    return true;
}

static const struct program *program_for(const struct cast *cast, const struct job *job) {
    return job->role == ROLE_PROGRAM ? &cast->programs[job->trial->program]
                                     : &cast->helper[job->role];
}

static bool start_job(const struct cast *cast, struct desk *desk, struct fault *fault) {
    const struct job *job = &desk->job;
    const struct trial *trial = job->trial;
    const struct program *program = program_for(cast, job);
    struct ffwd_arena arena = {0};
    struct strings command = {0};
    bool has_folder = job->role == ROLE_CHECKER || (job->role == ROLE_PROGRAM && cast->is_grading);
    bool well = !has_folder || (desk->folder = workshop_folder(cast->workshop, fault));
    for (size_t i = 0; i < program->command.count; i++)
        strings_add(&arena, &command, program->command.item[i]);
    if (job->role == ROLE_GENERATOR)
        strings_add(&arena, &command, string_format(&arena, "%" PRIu64, trial->seed));
    const struct buffer *files[] = {&trial->input, &trial->output, &trial->answer};
    for (size_t i = 0; well && job->role == ROLE_CHECKER && i < FFWD_COUNT(files); i++) {
        const char *path = string_format(&arena, "%s/%s", desk->folder,
                                         (const char *const[]){"input", "output", "answer"}[i]);
        strings_add(&arena, &command, path);
        well = file_write(path, files[i]->bytes, files[i]->length, fault);
    }
    bool reads = job->role == ROLE_PROGRAM || job->role == ROLE_REFERENCE;
    struct os_request request = {command.item,
                                 NULL,
                                 job->role == ROLE_PROGRAM ? desk->folder : NULL,
                                 reads ? &trial->input : &(struct buffer){0},
                                 job->limits,
                                 trial->probe_input};
    well = well && (!arena.failed || FAULT_NO_MEMORY(fault)) &&
           (os_pool_start(job->seat, &request) || FAULT_CANNOT(fault, "run the program"));
    ffwd_arena_close(&arena);
    return well;
}

static bool finish_job(struct court *court, const struct cast *cast, struct desk *desks,
                       struct buffer *output) {
    struct outcome outcome;
    int seat = os_pool_wait(&outcome, output);
    if (seat < 0) return FAULT_CANNOT(court->fault, "run the program");
    struct desk *desk = &desks[seat];
    if (desk->folder) (void)remove_tree(desk->folder); /* the workshop tries again as it closes */
    desk->folder = NULL;
    if (outcome.start_error) {
        const struct program *program = program_for(cast, &desk->job);
        const char *trouble = program_start_trouble(cast->workshop, program, outcome.start_error);
        if (desk->job.role != ROLE_PROGRAM)
            return FAULT(court->fault, BLAME_CALL, "cannot start the %s '%.200s': %.300s",
                         role_name(desk->job.role), program->path, trouble);
        if (!cast->is_grading)
            return FAULT(court->fault, BLAME_CALL, "cannot start '%.200s': %.300s", program->path,
                         trouble);
        (void)snprintf(outcome.crash, sizeof outcome.crash, "cannot start: %s", trouble);
    }
    return court_report(court, seat, &outcome, output);
}

bool drive(struct court *court, const struct cast *cast) {
    struct desk desks[OS_MOST_SLOTS] = {0};
    struct buffer output = {0};
    bool well = true;
    struct job job;
    for (enum step step; well && (step = court_next(court, &job)) != STEP_DONE;) {
        if (step == STEP_RUN) desks[job.seat].job = job;
        if (step == STEP_CANCEL) os_pool_cancel(job.seat);
        if (step == STEP_WAIT && cast->show) cast->show(&court->progress);
        well = step == STEP_CANCEL ||
               (step == STEP_RUN && start_job(cast, &desks[job.seat], court->fault)) ||
               (step == STEP_WAIT && finish_job(court, cast, desks, &output));
    }
    if (cast->show) cast->show(NULL);
    buffer_free(&output);
    return well;
}
