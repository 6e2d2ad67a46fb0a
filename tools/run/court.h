/* Tries inputs on programs, several at once, without running anything itself.
 *
 * A front asks for the next step, runs the job in whatever way it has, and reports the outcome.
 * The court's owner, such as a stress test, fills its seats with trials and hears their verdicts.
 */
#ifndef FFWD_TOOLS_RUN_COURT_H
#define FFWD_TOOLS_RUN_COURT_H

#include "problems/solver.h"
#include "tools/run/verdict.h"

/* The programs that may have a part in a trial, in the order of their turns. */
enum role { ROLE_GENERATOR, ROLE_REFERENCE, ROLE_PROGRAM, ROLE_CHECKER, ROLES };

struct court_rules {
    struct limits limits;        /* the output's is worked out for each trial */
    const struct solver *solver; /* gives the answer if there is no reference; or NULL */
    bool has[ROLES];
    double tolerance; /* negative for none */
};

struct trial {
    int64_t number; /* the owner's */
    size_t program; /* which one, where there are several */
    enum role turn; /* ROLES once it is over */
    enum role last_turn;
    uint64_t seed; /* for a generator */
    bool probe_input;
    bool repeated; /* alone, or not to be */
    bool has_answer;
    bool has_output;   /* from the start, so that the program has no turn */
    bool needs_answer; /* a reference that crashes on it does not work */
    struct buffer input, answer, output;
    struct outcome outcome; /* of the latest run that was not the checker's */
    struct judgement judgement;
    struct judgement reference; /* how that ran */
    double reference_seconds;
};

struct job {
    int seat;
    enum role role;
    const struct trial *trial;
    struct limits limits;
};

enum step { STEP_RUN, STEP_CANCEL, STEP_WAIT, STEP_DONE, STEP_FAULT };
enum filling { FILLED, NOTHING_NOW, FILLING_FAULT };

struct progress {
    const char *activity;
    int64_t done;
    int64_t total;
};

struct court {
    struct court_rules rules;
    /* Begins a trial, with trial_begin. `is_idle` says that no other is under way; if there is
     * nothing even then, the work is done. */
    enum filling (*fill)(struct court *court, struct trial *trial, bool is_idle);
    /* Hears a trial that is over, and may begin it again. False on a fault. */
    bool (*conclude)(struct court *court, struct trial *trial);
    struct fault *fault;
    struct progress progress;
    int seats;
    struct seat *seat;
};

bool court_open(struct court *court, int seats);
void court_close(struct court *court);
/* After STEP_RUN or STEP_CANCEL the job says which. Every run is reported, even a cancelled one. */
enum step court_next(struct court *court, struct job *job);
/* Takes the output's bytes, and leaves others in their place. False on a fault. */
bool court_report(struct court *court, int seat, const struct outcome *outcome,
                  struct buffer *output);

/* For owners. */

/* Readies a trial whose input is set: it needs an answer only if `compares` and it has none. */
bool trial_begin(struct court *court, struct trial *trial, bool compares);
/* Readies one that has its output too. */
bool trial_begin_checking(struct court *court, struct trial *trial);
void trial_free(struct trial *trial);
int court_seat_of(const struct court *court, const struct trial *trial);
/* Forgets every trial that is under way with a higher number. */
void court_dismiss_after(struct court *court, int64_t number);
/* Blames a reference, a generator or a checker, with what it said. Is false. */
bool court_blame(struct court *court, enum role role, const char *detail,
                 const struct errors *errors);
const char *role_name(enum role role);

#endif
