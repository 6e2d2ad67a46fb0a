/* Shares trials among workers, without running anything itself, so that nothing ever blocks.
 *
 * A front asks for the next step, runs the job in whatever way it has, and reports the outcome.
 * The scheduler's owner, such as a stress test, begins the trials and gets their results. */
#ifndef FFWD_RUN_SCHEDULER_H
#define FFWD_RUN_SCHEDULER_H

#include "run/trial.h"

/* One run of one program, with the interactor if there is one. */
struct job {
    int worker;
    enum role role;
    const struct trial *trial;
    struct limits limits;
};

enum step { STEP_RUN, STEP_CANCEL, STEP_WAIT, STEP_DONE, STEP_FAULT };
enum beginning { BEGUN, NOTHING_NOW, BEGINNING_FAULT };

struct progress {
    const char *activity;
    int64_t done;
    int64_t total; /* 0 if there is no set end */
};

struct scheduler {
    struct rules rules;
    struct fault *fault;
    /* Fills a trial that has been reset, and calls trial_begin. `is_idle` says that no other is
     * under way; if there is nothing even then, the work is done. */
    enum beginning (*begin)(struct scheduler *scheduler, struct trial *trial, bool is_idle);
    /* Takes the result of a trial that is over, and may begin it again. False on
     * a fault. */
    bool (*finish)(struct scheduler *scheduler, struct trial *trial);
    /* Results then come in the order of the trials' numbers, whichever run ends first. */
    bool keeps_order;
    struct progress progress;
    bool is_out_of_time;  /* a front sets this, and an owner that has no end of its own stops */
    int64_t failed_trial; /* the number of the trial whose helper was at fault, or -1 */

    int workers;
    int places; /* for trials that are under way */
    struct place *place;
};

/* Needs the members up to `keeps_order`. */
bool scheduler_open(struct scheduler *scheduler, int workers);
void scheduler_close(struct scheduler *scheduler);
/* After STEP_RUN or STEP_CANCEL the job says which. Every run is reported, even a cancelled one. */
enum step scheduler_next(struct scheduler *scheduler, struct job *job);
/* Where the interactor's side of a job goes, before that is reported. */
struct interaction *scheduler_interaction(struct scheduler *scheduler, int worker);
/* Takes the output's bytes, and leaves others in their place. */
void scheduler_report(struct scheduler *scheduler, int worker, const struct outcome *outcome,
                      struct buffer *output);

/* For owners. */

/* A number below `places` that is the trial's own while it is under way. */
int scheduler_place_of(const struct scheduler *scheduler, const struct trial *trial);
/* Forgets every trial that is under way with a higher number. */
void scheduler_cancel_after(struct scheduler *scheduler, int64_t number);

FFWD_INLINE enum beginning begun_if(bool well) {
    return well ? BEGUN : BEGINNING_FAULT;
}

#endif
