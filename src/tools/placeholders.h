/* The {{placeholders}} in a problem's prose, which keep its limits the layout's. */
#ifndef FFWD_TOOLS_PLACEHOLDERS_H
#define FFWD_TOOLS_PLACEHOLDERS_H

#include "task/task.h"

/* Copies Markdown from `at` to `end`. {{n}} becomes n's limit and {{points}} the points, both
 * within `subtask` unless that is NULL; {{small.n}} names a subtask itself; {{source}} is the
 * setting. Any other stays as it is. */
void fill_placeholders(const struct task *task, const struct subtask *subtask, const char *at,
                       const char *end, struct writer *out);

#endif
