/* Which input each run gets. It depends on the options alone, never on timing or on --jobs. */
#ifndef FFWD_TOOLS_STRESS_PLAN_H
#define FFWD_TOOLS_STRESS_PLAN_H

#include "task/suite.h"

enum { SMALL_SIZE = 24 };

/* Where the inputs come from, once the given ones have been run. */
enum supply { SUPPLY_FAMILIES, SUPPLY_GENERATOR, SUPPLY_EVERY_INPUT, SUPPLY_NOTHING };

/* Some runs try another kind of input in place of their family's, which no `gen` line can make. */
enum stand_in { NO_STAND_IN, NEXT_TINY_INPUT, MUTATED_SAMPLE, QUOTED_NUMBERS };

/* A given input, a family's, or else one from the plan's other supply. */
struct origin {
    const struct test *given;
    struct recipe recipe;
    enum stand_in stand_in;
    bool is_only_timed; /* it comes too early for a reference whose reach is not known */
    bool is_sifted;     /* it has only the good cases of the input that came from there */
    size_t turn;        /* how many of those have come before */
};

struct plan {
    const struct task *task;
    enum supply supply;
    const struct subtask *subtask; /* or NULL */
    const struct family *family;   /* the only one to use, or NULL */
    int64_t runs;
    bool is_endless; /* after those runs come as many again, with the next seed, and so on */
    int64_t size;
    uint64_t seed;
    struct suite given; /* the inputs that come first: samples, or a user's files */
    struct column quotes;
};

/* Gives it the samples that are within its size and its subtask. */
bool plan_add_samples(struct plan *plan, struct fault *fault);
/* Gives it the numbers in those sources, in the statement and in the given inputs. In quotes.c. */
bool plan_add_quotes(struct plan *plan, const struct stored_file *sources, size_t count,
                     struct fault *fault);
struct origin plan_origin(const struct plan *plan, int64_t run);
/* A random number that is the same whenever the plan is. */
uint64_t seed_for_run(const struct plan *plan, int64_t step);

#endif
