/* One stress test: the search for a failing input, what follows a time limit, the shrinking and
 * the last checks. It owns a scheduler, which a front drives. */
#ifndef FFWD_TOOLS_STRESS_STRESS_H
#define FFWD_TOOLS_STRESS_STRESS_H

#include "layout/enumerate.h"
#include "run/diagnosis.h"
#include "run/scheduler.h"
#include "tools/advice.h"
#include "tools/sifting.h"
#include "tools/stress/checks.h"
#include "tools/stress/plan.h"
#include "tools/stress/profile.h"

enum { USUAL_RUNS = 600, QUICK_RUNS_KEPT = 128 };

enum phase {
    SEARCHING,
    /* If that finds nothing, in sanitizing.c: */
    AWAITING_SANITIZERS, /* until its front calls stress_resume */
    SANITIZING,
    /* After a failure: */
    DOUBTING, /* a failure that forks had a part in; in doubting.c */
    /* After a time limit, in slow.c: */
    TRYING_LARGER, /* inputs, to tell a hang from slowness */
    NARROWING,     /* down the size that is too slow */
    RECHECKING,    /* the answers below that size */
    /* After any other failure, or a hang, in shrinking.c: */
    PROBING, /* whether the program reads its input at all */
    SHRINKING,
    CONFIRMING,
    FINISHED
};

/* What is known of a trial's input. */
struct input_notes {
    struct origin origin;
    struct profile profile;
    enum check_kind check; /* that found fault with its run */
    bool was_vetted;       /* after that */
};

struct failure {
    bool found;
    int64_t run;
    struct input_notes notes;
    struct trial trial;
    struct buffer first_input; /* before shrinking */
    int shrink_runs;
    bool was_shrunk;
    bool is_minimal;
    bool is_flaky; /* its first input has passed too */
    bool input_unread;
    bool checked_again;
    bool repeats;
};

struct timing {
    int64_t size;
    double seconds;
};

/* What is learnt after a time limit. */
struct slowness {
    bool found;
    bool is_hang;
    int timeouts; /* after the first */
    int64_t later_runs;
    int64_t quick_size;      /* the largest that finished, in the family that was too slow */
    struct timing timing[2]; /* of the two largest that did */
    struct origin origin;    /* the smallest that was too slow */
    bool in_subtask;         /* even an input of the first subtask was */
    bool family[MOST_FAMILIES + 1];
};

/* Over the runs that passed. */
struct run_tally {
    int64_t passed;
    int64_t compared;
    int64_t undecided;       /* that gave another answer, which may be right */
    int64_t compared_size;   /* the largest */
    struct set tried_inputs; /* fingerprints; a failing one is here too */
    struct set compared_inputs;
    bool family_passed[MOST_FAMILIES + 1];
    struct origin slowest;
    double slowest_seconds;
    int64_t peak_memory;
    struct profile quick[QUICK_RUNS_KEPT]; /* of the latest that were far within the time limit */
    int64_t quick_runs;
    double slowest_quick_seconds;
};

/* A brute force may be slow in the counts or in the values, so it has a largest size for each. */
struct reference_reach {
    int64_t with_small_values;
    int64_t with_any_values;
    double fastest_seconds;
    bool has_answered; /* any input but the given ones, which may have brought their answers */
    bool has_printed;  /* anything, for any input */
    char trouble[300];
};

struct stress_settings {
    double seconds; /* that its front allows for the search, or 0 */
    bool shrinks;
    bool sanitizes;       /* its front has a twin with sanitizers, as program 1 */
    bool has_brute_force; /* for its reference, which then gets a budget */
    bool is_hurried;      /* when the seconds are over, so is all that follows the search */
    enum forking forking;
    enum shell shell;
};

/* What its front adds for the report. */
struct stress_report {
    const char *saved; /* the file, or NULL */
    const char *kept;  /* the new test, or NULL */
    bool was_interrupted;
    const char *const *command;  /* that runs the program, up to a NULL; or NULL */
    const char *compiler_output; /* if the program does not compile */
    struct diagnosis diagnosis;
};

struct search {
    struct run_tally tally;
    struct reference_reach reference;
    struct reach reach;
    int misses[MOST_FAMILIES + 1]; /* the times that each family found no valid input */
    struct fault latest_miss;
    struct enumerator enumerator;
    struct set enumerated;
    enum enumeration_step enumeration;
};

struct sanitizing {
    bool is_over;
    int64_t search_runs; /* that had been started, and from which the search goes on */
    struct limits limits;
    struct trial warning; /* an input with the right answer, on which they found a fault */
    bool has_warning;
};

/* What the reference has said of the problem's promises. */
struct promises {
    int64_t refused;         /* inputs */
    int64_t making_up_until; /* the run that ends an extra round, which makes up for them */
    struct sifting *sifting; /* for each of the scheduler's places */
    /* The first failure on an input that the reference could neither answer nor refuse. */
    enum verdict unvetted_verdict;
    struct origin unvetted_origin;
};

struct shrinking {
    struct shrinker *shrinker;
    double seconds; /* spent in slow runs */
};

struct stress {
    struct scheduler scheduler;
    struct plan plan;
    struct stress_settings settings;
    struct stress_report report;

    enum phase phase;
    bool forks_mislead;        /* the failure is theirs alone, so the test must start afresh */
    int64_t started;           /* trials, in this phase */
    struct input_notes *notes; /* for each of the scheduler's places */
    struct failure failure;
    struct checking checking;
    struct search search;
    struct promises promises;
    struct sanitizing sanitizing;
    struct slowness slowness;
    struct shrinking shrinking;
};

/* Needs the scheduler's rules and fault, the plan and the settings. The caller closes it in any
 * case. */
bool stress_open(struct stress *stress, int workers);
void stress_close(struct stress *stress);
/* Forgets all that it has done, and is then as before it was opened, but will not fork. */
void stress_start_afresh(struct stress *stress);

/* Goes on from AWAITING_SANITIZERS, with the twin's limits; or with NULL if it cannot be had. */
void stress_resume(struct stress *stress, const struct limits *limits);

/* Whether any run has passed all that could be checked. */
bool stress_has_result(const struct stress *stress);
/* With nothing to compare with, ACCEPTED means only that no fault was found. */
enum verdict stress_verdict(const struct stress *stress);
void stress_write_text(const struct stress *stress, struct writer *out);
void stress_write_json(const struct stress *stress, struct writer *out);

/* Between the phases' files. */

/* In supply.c. Makes a trial's input and begins it. NOTHING_NOW if the origin has no input. */
enum beginning stress_begin(struct stress *stress, struct trial *trial, struct origin origin);
/* Begins the trial again, now that the user's generator has made its input. */
bool stress_admit_generated(struct stress *stress, struct trial *trial);
/* The same, with the good cases of its input. */
bool stress_admit_sifted(struct stress *stress, struct trial *trial);
bool has_large_values(struct origin origin);
/* The reference's reach for inputs like this one, and the size that is held to it. */
int64_t reach_for(const struct stress *stress, struct origin origin);
int64_t size_for_reference(struct input_notes notes);
/* The number of families for an input that none of them made. */
size_t family_number(const struct stress *stress, struct origin origin);

/* Where that run's input comes from, as far as the reference can follow. */
struct origin origin_within_reach(const struct stress *stress, int64_t run);
/* Lowers the reference's reach if it failed or was slow. Returns whether that changed it. */
bool back_off(struct stress *stress, const struct trial *trial, struct input_notes notes);
void limit_reference(const struct stress *stress, struct trial *trial);

/* In promises.c. */
enum admission {
    ADMITTED,
    DISMISSED, /* its input breaks a promise, or may; its judgement is then ACCEPTED */
    GOES_ON,   /* it has been begun again */
    ADMISSION_FAULT
};

bool promises_open(struct stress *stress);
void promises_close(struct stress *stress);
void promises_forget(struct stress *stress, const struct trial *trial);
/* Takes a trial that is over through the checks, and holds any failure to the promises. */
enum admission admit(struct stress *stress, struct trial *trial);
/* Where refusals have left too few inputs, lets the search go on with more small ones. */
bool make_up_for_refusals(struct stress *stress);
/* Whether a failure there would be dismissed, as one has been already. */
bool is_futile(const struct stress *stress, struct origin origin);

/* Makes it the failure to report. */
void stress_keep(struct stress *stress, struct trial *trial, struct input_notes notes);
void stress_enter(struct stress *stress, enum phase phase);
/* Each `begin` gives NOTHING_NOW, and the next phase, once its own is over. */
/* Goes on from a new failure to the phase that it calls for. */
void stress_follow_failure(struct stress *stress);
/* Whether they are still to run, before the search ends or goes into another round. */
bool sanitizers_are_due(const struct stress *stress);
void sanitizing_enter(struct stress *stress);
/* Whether that check finds its faults in the twin. */
bool needs_sanitizers(enum check_kind check);
void run_with_sanitizers(const struct stress *stress, struct trial *trial);
enum beginning sanitizing_begin(struct stress *stress, struct trial *trial, bool is_idle);
void sanitizing_finish(struct stress *stress, struct trial *trial, struct input_notes notes);
void doubting_enter(struct stress *stress);
enum beginning doubting_begin(struct stress *stress, struct trial *trial);
void doubting_finish(struct stress *stress, struct trial *trial);
void slow_enter(struct stress *stress);
enum beginning slow_begin(struct stress *stress, struct trial *trial);
void slow_finish(struct stress *stress, struct trial *trial, struct input_notes notes);
enum beginning shrinking_begin(struct stress *stress, struct trial *trial);
bool shrinking_finish(struct stress *stress, struct trial *trial);
/* Begins the failing input again. A reference answers it again too, unless its answer was given. */
enum beginning begin_failure_again(struct stress *stress, struct trial *trial);
/* Whether that trial got another answer than the failure did, where only one can be right. */
bool has_another_answer(const struct stress *stress, const struct trial *trial);

FFWD_INLINE bool is_interactive(const struct stress *stress) {
    return rules_are_interactive(&stress->scheduler.rules);
}

/* Whether an output can be judged, for an input that brings no answer. */
FFWD_INLINE bool can_compare(const struct stress *stress) {
    const struct rules *rules = &stress->scheduler.rules;
    if (rules->solver || rules->has[ROLE_REFERENCE]) return true;
    return rules_have_judge(rules);
}

/* Whether the phase runs the failing input, or inputs made from it. */
FFWD_INLINE bool follows_up_failure(const struct stress *stress) {
    return stress->phase == DOUBTING || stress->phase >= PROBING;
}

FFWD_INLINE struct input_notes *notes_of(const struct stress *stress, const struct trial *trial) {
    return &stress->notes[scheduler_place_of(&stress->scheduler, trial)];
}

#endif
