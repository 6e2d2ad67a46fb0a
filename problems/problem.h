/* All that the tools know of a built-in problem. */
#ifndef FFWD_PROBLEMS_PROBLEM_H
#define FFWD_PROBLEMS_PROBLEM_H

#include "layout/generate.h"
#include "layout/shrink.h"
#include "problems/picture/view.h"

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

enum view_kind { VIEW_PROCESS, VIEW_METHOD, VIEW_KINDS };

struct problem {
    const char *name; /* also its folder among the assets */
    const char *title;
    const char *summary;
    const char *input_summary;
    const char *source;
    const char *author; /* or NULL if unknown */
    const char *uuid;
    int time_limit;   /* seconds */
    int memory_limit; /* MB */
    const struct solver *solver;
    const struct question *questions; /* up to one with no name */
    const struct explainer *explainer[VIEW_KINDS];

    const char *size_summary; /* what a size bounds */
    int size_field;           /* the field whose limits are those of a size */
    int64_t most_size;
    const struct family *families; /* up to one with no name */
    simplifier *simplify;
    /* Where `explain --from` shows an answer (from 0) come about. NULL if the default does. */
    int64_t (*moment_of)(const struct input *input, size_t answer);
};

/* Up to a NULL. */
extern const struct problem *const problems[];
/* NULL if there is none. */
const struct problem *problem_named(const char *name);

/* For families, whose lists have room. */
FFWD_INLINE void column_add(struct column *column, int64_t value) {
    column->value[column->count++] = value;
}

/* The contest's limit on a field. */
FFWD_INLINE int64_t limit_of(const struct input *input, int field) {
    return field_limit(input->layout->field[field], NULL);
}

#endif
