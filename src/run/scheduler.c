/* Keeps each trial in a place, and decides which of them runs next. */
#include "run/scheduler.h"

#include <stdlib.h>

/* While results wait for an earlier one, the workers go on with this many trials each. */
enum { PLACES_IN_ORDER = 4, NO_WORKER = -1 };

enum place_state {
    FREE,
    READY, /* for its next stage */
    RUNNING,
    TO_RUN_ALONE,
    RUNNING_ALONE,
    OVER,
    TO_CANCEL,
    CANCELLED
};

struct place {
    enum place_state state;
    int worker;
    struct trial trial;
};

bool scheduler_open(struct scheduler *scheduler, int workers) {
    int places = scheduler->keeps_order && workers > 1 ? PLACES_IN_ORDER * workers : workers;
    scheduler->failed_trial = -1;
    scheduler->place = calloc((size_t)places, sizeof *scheduler->place);
    if (!scheduler->place) return FAULT_NO_MEMORY(scheduler->fault);
    scheduler->workers = workers;
    scheduler->places = places;
    for (int i = 0; i < places; i++) scheduler->place[i].worker = NO_WORKER;
    return true;
}

void scheduler_close(struct scheduler *scheduler) {
    for (int i = 0; i < scheduler->places; i++) trial_free(&scheduler->place[i].trial);
    free(scheduler->place);
    scheduler->place = NULL;
    scheduler->places = 0;
}

int scheduler_place_of(const struct scheduler *scheduler, const struct trial *trial) {
    int place = 0;
    while (&scheduler->place[place].trial != trial) place++;
    return place;
}

/* The place whose job a worker has, or NULL if the worker is free. */
static struct place *place_of_worker(const struct scheduler *scheduler, int worker) {
    for (int i = 0; i < scheduler->places; i++)
        if (scheduler->place[i].worker == worker) return &scheduler->place[i];
    return NULL;
}

static bool is_under_way(const struct place *place) {
    return place->state != FREE && place->state != TO_CANCEL && place->state != CANCELLED;
}

static void follow_stage(struct place *place) {
    place->state = place->trial.stage == STAGE_OVER ? OVER : READY;
}

/* Other runs may be why a program has used up the clock on the wall, and not its processor time.
 */
static bool deserves_rerun(const struct scheduler *scheduler, const struct trial *trial,
                           const struct outcome *outcome) {
    if (trial->stage != STAGE_RUN || trial->rerun != MAY_RERUN) return false;
    struct limits limits = trial_limits(trial, &scheduler->rules);
    struct judgement ran;
    judge_outcome(&ran, outcome, limits);
    return ran.verdict == TIME_LIMIT && outcome->cpu_seconds <= limits.seconds;
}

struct interaction *scheduler_interaction(struct scheduler *scheduler, int worker) {
    return &place_of_worker(scheduler, worker)->trial.interaction;
}

void scheduler_report(struct scheduler *scheduler, int worker, const struct outcome *outcome,
                      struct buffer *output) {
    struct place *place = place_of_worker(scheduler, worker);
    place->worker = NO_WORKER;
    if (!is_under_way(place)) {
        place->state = FREE;
    } else if (deserves_rerun(scheduler, &place->trial, outcome)) {
        place->trial.rerun = WAS_RERUN;
        place->state = TO_RUN_ALONE;
    } else {
        trial_record(&place->trial, &scheduler->rules, outcome, output);
        follow_stage(place);
    }
}

void scheduler_cancel_after(struct scheduler *scheduler, int64_t number) {
    for (int i = 0; i < scheduler->places; i++) {
        struct place *place = &scheduler->place[i];
        if (is_under_way(place) && place->trial.number > number)
            place->state = place->worker == NO_WORKER ? FREE : TO_CANCEL;
    }
}

/* The place in that state with the earliest trial, or NULL. */
static struct place *earliest(const struct scheduler *scheduler, enum place_state state) {
    struct place *first = NULL;
    for (int i = 0; i < scheduler->places; i++) {
        struct place *place = &scheduler->place[i];
        if (place->state != state) continue;
        if (!first || place->trial.number < first->trial.number) first = place;
    }
    return first;
}

/* A generated input is no result yet, so it need not wait. */
static bool must_wait(const struct scheduler *scheduler, const struct trial *trial) {
    if (!scheduler->keeps_order) return false;
    if (trial->goal == GOAL_GENERATE && !trial->has_fault) return false;
    for (int i = 0; i < scheduler->places; i++) {
        const struct place *other = &scheduler->place[i];
        if (is_under_way(other) && other->trial.number < trial->number) return true;
    }
    return false;
}

static struct place *next_result(const struct scheduler *scheduler) {
    for (int i = 0; i < scheduler->places; i++) {
        struct place *place = &scheduler->place[i];
        if (place->state == OVER && !must_wait(scheduler, &place->trial)) return place;
    }
    return NULL;
}

static bool deliver_results(struct scheduler *scheduler) {
    for (struct place *place; (place = next_result(scheduler));) {
        struct trial *trial = &place->trial;
        if (trial->has_fault) {
            *scheduler->fault = trial->fault;
            scheduler->failed_trial = trial->number;
            return false;
        }
        enum goal goal = trial->goal;
        if (!scheduler->finish(scheduler, trial)) return false;
        if (trial->goal == goal && trial->stage == STAGE_OVER)
            place->state = FREE;
        else
            follow_stage(place);
    }
    return true;
}

static int busy_workers(const struct scheduler *scheduler) {
    int busy = 0;
    for (int i = 0; i < scheduler->places; i++) busy += scheduler->place[i].worker != NO_WORKER;
    return busy;
}

static enum step start(struct scheduler *scheduler, struct place *place, enum place_state state,
                       struct job *job) {
    int worker = 0;
    while (place_of_worker(scheduler, worker)) worker++;
    place->worker = worker;
    place->state = state;
    *job = (struct job){worker, trial_role(&place->trial), &place->trial,
                        trial_limits(&place->trial, &scheduler->rules)};
    return STEP_RUN;
}

static enum step cancel(struct place *place, struct job *job) {
    place->state = CANCELLED;
    job->worker = place->worker;
    return STEP_CANCEL;
}

enum step scheduler_next(struct scheduler *scheduler, struct job *job) {
    for (struct place *place;;) {
        if (!deliver_results(scheduler)) return STEP_FAULT;
        if ((place = earliest(scheduler, TO_CANCEL))) return cancel(place, job);
        int busy = busy_workers(scheduler);
        if (busy == scheduler->workers || earliest(scheduler, RUNNING_ALONE)) return STEP_WAIT;
        if ((place = earliest(scheduler, TO_RUN_ALONE)))
            return busy > 0 ? STEP_WAIT : start(scheduler, place, RUNNING_ALONE, job);
        if ((place = earliest(scheduler, READY))) return start(scheduler, place, RUNNING, job);
        if (!(place = earliest(scheduler, FREE))) return STEP_WAIT;

        trial_reset(&place->trial, &scheduler->rules);
        enum beginning beginning = scheduler->begin(scheduler, &place->trial, busy == 0);
        if (beginning == BEGINNING_FAULT) return STEP_FAULT;
        if (beginning == NOTHING_NOW) return busy > 0 ? STEP_WAIT : STEP_DONE;
        follow_stage(place);
    }
}
