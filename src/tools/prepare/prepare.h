/* Turns a layout and a reference into a problem's tests, and tries its solutions on them. */
#ifndef FFWD_TOOLS_PREPARE_PREPARE_H
#define FFWD_TOOLS_PREPARE_PREPARE_H

#include "tools/judge/judge.h"

enum { USUAL_TESTS = 60, USUAL_MEGABYTES = 64, USUAL_HUNTING_SECONDS = 60 };

struct preparation {
    struct jury *jury;
    uint64_t seed;
    bool has_seed;     /* the user chose it */
    size_t most_tests; /* to write; 0 unless the user chose it */
    double seconds;    /* for all the stress tests together */
    bool force;
    void (*show_step)(const char *step); /* before each that may be long */

    struct strings earlier; /* the files in tests/ that it wrote before, and nobody has changed */
    bool keeps_seed;        /* false for tests that were prepared with none kept */
    struct suite suite;     /* the samples, the user's tests, and from `first_new` on its own */
    size_t first_new;
    size_t made;    /* new tests, before any was left out */
    size_t refused; /* inputs, by the reference */
    double hunting_deadline;
    size_t given_up; /* searches that found nothing */
    struct grading grading;
    struct strings warnings;
};

/* Needs the members up to `show_step`, with the jury open. It writes nothing on a fault. */
bool prepare(struct preparation *preparation);
void preparation_write(const struct preparation *preparation, struct writer *out);
void preparation_close(struct preparation *preparation);

/* Its steps. */

/* In manifest.c, which keeps the list of what it wrote. */
bool find_earlier_tests(struct preparation *preparation);
bool save_tests(struct preparation *preparation);
/* In seed.c. */
bool choose_seed(struct preparation *preparation);
bool save_seed(struct preparation *preparation);
/* A generator may read its seed as an int, so it gets only a part of one that was drawn. */
uint64_t generators_seed(uint64_t seed);
/* In budget.c. Leaves out the new tests that matter least, and numbers the rest. */
bool keep_within_budget(struct preparation *preparation);
/* In hunt.c. Adds a test for each wrong solution that passes, as far as one can be found. */
bool hunt_survivors(struct preparation *preparation);
/* In review.c. */
bool review_tests(struct preparation *preparation);

/* Gives how many there were. */
size_t drop_refused_tests(struct preparation *preparation);
FFWD_PRINTF(2) void announce(const struct preparation *preparation, const char *format, ...);
/* A new test is first named by a word or two, and this is how a stress test's starts. */
#define BREAKING_TEST "breaks-"
void warn_setter(struct preparation *preparation, const char *warning);

#endif
