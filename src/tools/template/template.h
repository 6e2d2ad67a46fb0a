/* A brute force, a checker or an interactor in Python, with all done but the idea. */
#ifndef FFWD_TOOLS_TEMPLATE_TEMPLATE_H
#define FFWD_TOOLS_TEMPLATE_TEMPLATE_H

#include "task/task.h"

/* Needs the task's layout. */
bool write_template(const struct task *task, enum part part, struct writer *out,
                    struct fault *fault);

#endif
