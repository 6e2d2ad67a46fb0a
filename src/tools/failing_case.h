/* The one case of a test that has the wrong answer. */
#ifndef FFWD_TOOLS_FAILING_CASE_H
#define FFWD_TOOLS_FAILING_CASE_H

#include "run/trial.h"
#include "task/task.h"
#include "text/writer.h"

/* Shows it as an input of its own. False, with nothing written, if it cannot be told which it is.
 */
bool write_failing_case(const struct task *task, const struct trial *trial, int lines,
                        struct writer *out);

#endif
