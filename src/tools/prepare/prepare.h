/* Turns a layout and a reference into a problem's tests, and tries its solutions on them. */
#ifndef FFWD_TOOLS_PREPARE_PREPARE_H
#define FFWD_TOOLS_PREPARE_PREPARE_H

#include "tools/judge/judge.h"

struct preparation {
    struct jury *jury;
    uint64_t seed;
    bool force;
    void (*show_step)(const char *step); /* before each that may be long */

    struct strings earlier; /* the files in tests/ that it wrote before, and nobody has changed */
    struct suite suite;     /* the samples, the user's tests, and from `first_new` on its own */
    size_t first_new;
    size_t first_hunted; /* of those that a stress test found */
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
/* In hunt.c. Adds a test for each wrong solution that passes, as far as one can be found. */
bool hunt_survivors(struct preparation *preparation);
/* In review.c. */
bool review_tests(struct preparation *preparation);

FFWD_PRINTF(2) void announce(const struct preparation *preparation, const char *format, ...);
/* Names one of its own tests by its number and a word or two. */
void name_new_test(struct preparation *preparation, struct test *test, const char *label);

#endif
