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

#endif
