/* A built-in problem's statement and hints. */
#ifndef FFWD_TOOLS_STATEMENT_H
#define FFWD_TOOLS_STATEMENT_H

#include "problems/task.h"
#include "text/markup.h"

struct statement {
    const struct task *task;
    double seconds;
    int64_t megabytes;
    bool scored; /* with its subtask */
};

/* Plain text and HTML have the samples too. HTML is only the body. */
bool statement_write(struct statement statement, enum markup markup, struct writer *out,
                     struct fault *fault);
/* A whole page, which needs no other file and prints well. */
bool statement_write_page(struct statement statement, struct writer *out, struct fault *fault);

int hint_count(const struct problem *problem);
/* Hints count from 1. */
void hint_write(const struct problem *problem, int number, enum markup markup, struct writer *out);

#endif
