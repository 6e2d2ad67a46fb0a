/* A problem's prose: its statement, its hints and its editorial. */
#ifndef FFWD_TOOLS_STATEMENT_H
#define FFWD_TOOLS_STATEMENT_H

#include "task/suite.h"
#include "text/markdown.h"

struct statement {
    const struct task *task;
    const struct suite *suite;    /* that has the samples, with their answers */
    struct strings conversations; /* that stand for the samples of an interactive problem */
    bool scored;                  /* with its subtasks */
};

/* Plain text and HTML have the samples too. HTML is only the body. */
bool statement_write(struct statement statement, enum markup markup, struct writer *out,
                     struct fault *fault);
/* A whole page, which prints well. */
bool statement_write_page(struct statement statement, struct writer *out, struct fault *fault);

/* A Markdown file of the folder with its limits filled in, or "" if it is absent. NULL on a fault.
 */
const char *prose_read(const struct task *task, const char *name, struct ffwd_arena *arena,
                       struct fault *fault);
/* Adds the Markdown of each. Having none is a fault. */
bool hints_read(const struct task *task, struct ffwd_arena *arena, struct strings *hints,
                struct fault *fault);

#endif
