/* A problem's inputs: their sizes, making them, and reading them. All of this needs its layout,
 * unless it says otherwise. */
#ifndef FFWD_TASK_INPUTS_H
#define FFWD_TASK_INPUTS_H

#include "layout/reach.h"
#include "task/task.h"

/* NULL on a fault. */
const struct family *task_family(const struct task *task, const char *name, struct fault *fault);
/* The sizes that a user may ask for, with or without a layout. */
struct range task_sizes(const struct task *task);
/* The size that `gen` takes by default, within a subtask unless that is NULL. */
int64_t task_usual_size(const struct task *task, const struct family *family,
                        const struct subtask *subtask);
/* The size at which every count can reach its limit, also one that other numbers bound. */
int64_t task_full_size(const struct task *task, const struct subtask *subtask);
int64_t task_size_of(const struct task *task, const struct input *input);

/* The arguments of `gen`. */
struct recipe {
    const struct family *family;
    const struct subtask *subtask;
    int64_t size;
    uint64_t seed;
};

/* These two open and fill the input, which the caller closes whatever the result. */
bool task_generate(const struct task *task, struct recipe recipe, struct input *input,
                   struct fault *fault);
/* Takes any blanks. A problem with a solver takes all that it can solve, unless a subtask was
 * chosen; `bounds` become the strictest that the input meets. */
bool task_read(const struct task *task, const struct buffer *text, struct input *input,
               struct bounds *bounds, struct fault *fault);

/* The same for a caller that can do without the input, and has no use for the reason. */
bool task_can_read(const struct task *task, const struct buffer *text, struct input *input);

bool task_generate_text(const struct task *task, struct recipe recipe, struct buffer *text,
                        struct fault *fault);
/* Refuses a text as task_read does, or rewrites it in the exact layout. Without a layout, only its
 * line ends change. */
bool task_tidy(const struct task *task, struct buffer *text, struct fault *fault);
/* Sets `meets` for a text in the exact layout. False on a fault of the system. */
bool task_meets(const struct task *task, const struct subtask *subtask, const struct buffer *text,
                bool *meets, struct fault *fault);

#endif
