/* A question that is asked of a handle once for each argument. */
#ifndef FFWD_TASK_ANSWERS_H
#define FFWD_TASK_ANSWERS_H

#include "task/problem.h"

typedef ffwd_status line_finder(const void *context, int64_t argument, int64_t *field,
                                ffwd_error *error);

/* Finds a line of `fields` numbers for every argument, and only then prints them. */
bool answer_each(line_finder *find, const void *context, size_t fields, struct arguments arguments,
                 struct writer *out, struct fault *fault);

#endif
