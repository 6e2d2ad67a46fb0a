/* Questions about any moment of a process, and pictures of it. */
#ifndef FFWD_TOOLS_ASK_H
#define FFWD_TOOLS_ASK_H

#include "task/problem.h"

/* `words` are the question's name and then its arguments. Prints nothing on a fault. */
bool ask(const struct problem *problem, struct source input, const char *const *words, size_t count,
         struct writer *out, struct fault *fault);
struct picture {
    enum view_kind kind;
    enum format format;
    struct window window; /* either part may be UNSPECIFIED; it becomes the one shown */
    struct window whole;  /* becomes the range in which a window may start */
};

bool explain(const struct problem *problem, struct source input, struct picture *picture,
             struct writer *out, struct fault *fault);

/* A whole number as a person types it into a call, where `name` is what to call it in a fault. */
bool read_whole_number(const char *name, const char *text, uint64_t least, uint64_t most,
                       uint64_t *value, struct fault *fault);

#endif
