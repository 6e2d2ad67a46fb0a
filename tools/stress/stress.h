/* One stress test: the search for a failing input, what follows a time limit, the shrinking and
 * the last checks. It owns a court, which a front drives. */
#ifndef FFWD_TOOLS_STRESS_STRESS_H
#define FFWD_TOOLS_STRESS_STRESS_H

#include "base/strings.h"
#include "tools/advice.h"
#include "tools/run/court.h"
#include "tools/stress/plan.h"

enum phase { SEARCHING, NARROWING, RECHECKING, PROBING, SHRINKING, CONFIRMING, FINISHED };

/* What sanitizers made of the failing input. */
struct diagnosis {
    bool ran;
    char fault[300]; /* "" if they found none */
    const char *file;
    long line; /* 0 if unknown */
    char source_line[200];
};

struct failure {
    bool found;
    int64_t run;
    struct origin origin;
    struct trial trial;
    size_t tokens_before; /* shrinking */
    int shrink_runs;
    bool was_shrunk;
    bool is_minimal;
    bool input_unread;
    bool checked_again;
    bool repeats;
};

/* What is learnt after a time limit. */
struct slowness {
    bool found;
    int timeouts; /* after the first */
    int probes;
    int64_t quick_size;   /* the largest that finished, in the family that was too slow */
    struct origin origin; /* the smallest that was too slow */
    bool in_subtask;      /* even an input of the first subtask was */
    bool family[MOST_FAMILIES];
};

struct stress {
    struct court court;
    struct plan plan;
    bool shrinks;
    /* For the report. */
    enum shell shell;
    const char *saved;           /* the file, or NULL */
    const char *const *command;  /* that runs the program, up to a NULL; or NULL */
    const char *compiler_output; /* if the program does not compile */
    struct diagnosis diagnosis;

    enum phase phase;
    int64_t started;       /* in this phase */
    int64_t later_runs;    /* since a time limit */
    struct origin *origin; /* of each seat's trial */
    struct failure failure;
    struct slowness slowness;
    struct shrinker *shrinker;
    int slow_runs; /* while shrinking */

    /* Over the runs that passed. */
    int64_t passed;
    int64_t compared;
    int64_t compared_size; /* the largest */
    bool family_passed[MOST_FAMILIES];
    struct origin slowest;
    double slowest_seconds;
    int64_t peak_memory;
    /* The largest sizes that the reference is given: with small values, and with any. */
    int64_t reach[2];
    char reference_trouble[300];
};

/* Needs the court's rules and fault, the plan, and `shrinks`. The caller closes it in any case. */
bool stress_open(struct stress *stress, int seats);
void stress_close(struct stress *stress);

enum verdict stress_verdict(const struct stress *stress);
void stress_write_text(const struct stress *stress, struct writer *out);
void stress_write_json(const struct stress *stress, struct writer *out);

/* Between the phases' files. */

/* Makes a trial's input and begins it. */
bool stress_begin(struct stress *stress, struct trial *trial, struct origin origin);
/* Counts a trial that passed, or keeps one that is the failure to report. */
void stress_count(struct stress *stress, const struct trial *trial, struct origin origin);
void stress_keep(struct stress *stress, struct trial *trial, struct origin origin);
size_t family_number(const struct stress *stress, struct origin origin);
/* Each gives NOTHING_NOW, and the next phase, once its own is over. */
enum filling slow_fill(struct stress *stress, struct trial *trial);
void slow_conclude(struct stress *stress, struct trial *trial, struct origin origin);
enum filling reduce_fill(struct stress *stress, struct trial *trial);
void reduce_conclude(struct stress *stress, struct trial *trial);

#endif
