/* A built-in problem: an embedded folder, some of whose parts are functions. */
#ifndef FFWD_TASK_PROBLEM_H
#define FFWD_TASK_PROBLEM_H

#include "layout/generate.h"
#include "layout/shrink.h"
#include "task/picture/view.h"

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

/* The parts of a problem that are functions in ffwd itself. Any may be absent. */
struct functions {
    const struct solver *solver; /* in place of a reference */
    /* In place of the layout's families, and of tests/. Up to one with no name. */
    const struct family *families;
    int size_field; /* the field that the families' size bounds */
    int64_t most_size;
    simplifier *simplify;
    const struct explainer *explainer[VIEW_KINDS];
    /* Where `explain --from` shows an answer (from 0) come about. NULL if the default does. */
    int64_t (*moment_of)(const struct input *input, size_t answer);
    const char *bundle; /* the file that `ffwd bundle` prints */
};

struct problem {
    const char *name; /* also its folder among the assets */
    const char *summary;
    const char *input_summary;
    const char *size_summary;         /* what a size bounds */
    const struct question *questions; /* up to one with no name */
    struct functions functions;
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
