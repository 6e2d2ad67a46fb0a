/* Runs start in the plan's order, and a failure counts only once every earlier run has passed. So
 * the finding is the same for any number of jobs. */
#include "cli/stress/pool.h"
#include "cli/stress/progress.h"
#include "cli/stress/session.h"
#include "lib/bits.h"

struct job {
    int64_t run; /* or NO_RUN */
    struct text expected;
};

int session_wait(struct session *session, struct outcome *outcome, struct fault *fault) {
    int job = pool_wait(outcome, &session->output, fault);
    if (job < 0 || !outcome->start_error) return job;
    fault_describe(fault, BLAME_CALL, "cannot start '%s': %s", session->program.command[0],
                   strerror(outcome->start_error));
    return -1;
}

static bool start_run(struct session *session, struct job *jobs, int job, int64_t run,
                      struct fault *fault) {
    const struct problem *problem = session->plan.problem;
    struct text *expected = &jobs[job].expected;
    jobs[job].run = run;
    struct draft draft;
    bool made = plan_draft(&session->plan, run, &draft, fault) &&
                kit_text(problem->kit, &draft, &session->input, fault);
    draft_close(&draft);
    return made && problem_answer(problem, source_text(&session->input), expected, fault) &&
           pool_start(job, &session->input, output_limit_for(expected), fault);
}

static void record_run(struct session *session, const struct job *jobs, int64_t run,
                       const struct judgement *judgement) {
    if (session->failing_run != NO_RUN && run > session->failing_run) return;
    if (judgement->verdict != ACCEPTED) {
        session->failing_run = run;
        session->judgement = *judgement;
        for (int job = 0; job < session->jobs; job++)
            if (jobs[job].run > run) pool_cancel(job);
        return;
    }
    session->peak_memory = FFWD_MAX(session->peak_memory, judgement->outcome.peak_memory);
    if (judgement->outcome.cpu_seconds > session->slowest_seconds) {
        session->slowest_seconds = judgement->outcome.cpu_seconds;
        session->slowest_run = run;
    }
}

static bool run_plan(struct session *session, struct job *jobs, struct fault *fault) {
    int64_t started = 0;
    for (int64_t ended = 0;; ended++) {
        for (int job = 0; job < session->jobs; job++) {
            bool wanted = started < session->plan.runs && session->failing_run == NO_RUN;
            if (wanted && jobs[job].run == NO_RUN &&
                !start_run(session, jobs, job, started++, fault))
                return false;
        }
        if (ended == started) return true;
        progress_show("testing", ended, session->plan.runs);
        struct judgement judgement = {0};
        int job = session_wait(session, &judgement.outcome, fault);
        if (job < 0) return false;
        judge_run(&judgement, &session->program, &jobs[job].expected, &session->output);
        record_run(session, jobs, jobs[job].run, &judgement);
        jobs[job].run = NO_RUN;
    }
}

bool session_search(struct session *session, struct fault *fault) {
    struct job jobs[MOST_JOBS];
    for (int job = 0; job < MOST_JOBS; job++) jobs[job] = (struct job){.run = NO_RUN};
    session->failing_run = NO_RUN;
    bool searched = run_plan(session, jobs, fault);
    progress_clear();
    for (int job = 0; job < MOST_JOBS; job++) text_free(&jobs[job].expected);
    return searched;
}
