/* The ways of finding fault with a run that ended well. */
#ifndef FFWD_TOOLS_STRESS_CHECKS_H
#define FFWD_TOOLS_STRESS_CHECKS_H

#include "run/trial.h"
#include "tools/stress/likeness.h"

struct stress;

/* The sure ones come first. */
enum check_kind {
    CHECK_ANSWER,
    CHECK_SANITIZERS,
    CHECK_ALONE,
    CHECK_TWICE,
    CHECK_UNSET,
    CHECK_LIKENESS,
    CHECKS
};

/* A trial that has been put aside, while a check runs the program a second time. */
struct second_run {
    bool is_under_way;
    enum check_kind check;
    struct trial other;
};

struct checking {
    struct second_run *second_run; /* for each of the scheduler's places */
    struct likeness likeness;
    bool has_lone_cases; /* each of which has the same answer by itself */
    int64_t runs[CHECKS];
};

enum examination { EXAMINED, RUNS_AGAIN, EXAMINATION_FAULT };

bool checking_open(struct stress *stress);
void checking_close(struct stress *stress);
void checking_forget(struct stress *stress, const struct trial *trial);
/* Takes a trial that is over through the checks that suit it. The first to find fault sets its
 * judgement, and a second run's output then takes the place of its answer. */
enum examination examine(struct stress *stress, struct trial *trial);
/* What it looks for, as a report says it. */
const char *check_name(enum check_kind kind);

#endif
