/* All that the commands know of a problem. */
#ifndef FFWD_PROBLEMS_PROBLEM_H
#define FFWD_PROBLEMS_PROBLEM_H

#include "problems/kit/kit.h"
#include "problems/picture/view.h"
#include "problems/steps.h"

struct arguments {
    const int64_t *value;
    size_t count;
};

struct question {
    const char *name;
    const char *usage; /* its arguments */
    const char *summary;
    int fixed_arguments; /* how many come first, once each */
    bool takes_list;     /* whether one or more follow them */
    /* Prints nothing unless it can print everything. */
    bool (*answer)(const struct instance *instance, struct arguments arguments, struct writer *out,
                   struct fault *fault);
};

/* The value of a placeholder in the statement, whose name has its double braces. */
struct limit {
    const char *name;
    int64_t value;
};

struct problem {
    const char *name; /* also its folder among the assets */
    const char *title;
    const char *summary;
    const char *input_summary;
    const char *source;
    const char *uuid;
    int time_limit;   /* seconds */
    int memory_limit; /* MB */
    bool has_small_subtask;
    const struct limit *limits; /* up to one with no name */
    const struct solver *solver;
    const struct validator *validator;
    const struct question *questions; /* up to one with no name */
    const struct explainer *explainer;
    const struct kit *kit;
};

/* Up to a NULL. */
extern const struct problem *const problems[];
/* NULL if there is none. */
const struct problem *problem_named(const char *name);

FFWD_INLINE struct source source_text(const struct text *text) {
    return source_memory(text->bytes, text->length);
}

/* Holds an input to the contest's exact layout and rules. */
bool problem_validate(const struct problem *problem, struct source source, enum scope scope,
                      struct fault *fault);
/* Solves an input, into memory. */
bool problem_answer(const struct problem *problem, struct source input, struct text *answer,
                    struct fault *fault);

#endif
