/* The PROBLEM of a command: a built-in one, a user's layout, or `any`, of which nothing is known.
 */
#ifndef FFWD_PROBLEMS_TASK_H
#define FFWD_PROBLEMS_TASK_H

#include "problems/problem.h"

struct task {
    const char *name;
    const struct problem *problem; /* NULL unless it is built in */
    struct layout layout;          /* with no nodes for `any` */
    const struct subtask *subtask; /* that the user chose, or NULL */
    const struct family *family[MOST_FAMILIES];
    size_t families;
    int64_t least_size;
    int64_t most_size;
    int time_limit;   /* seconds */
    int memory_limit; /* MB */
};

/* The caller closes a task whatever the result. */
bool task_open_problem(struct task *task, const struct problem *problem, struct fault *fault);
bool task_open_layout(struct task *task, const char *name, const char *text, size_t length,
                      struct fault *fault);
void task_open_any(struct task *task);
void task_close(struct task *task);

bool task_choose_subtask(struct task *task, const char *name, struct fault *fault);
/* NULL on a fault. */
const struct family *task_family(const struct task *task, const char *name, struct fault *fault);
/* The largest size within the problem's limits, or within a subtask's unless that is NULL. */
int64_t task_full_size(const struct task *task, const struct subtask *subtask);
int64_t task_size_of(const struct task *task, const struct input *input);

/* The arguments of `gen`. */
struct recipe {
    const struct family *family;
    const struct subtask *subtask;
    int64_t size;
    uint64_t seed;
};

/* Each opens and fills the input, which the caller closes whatever the result. */
bool task_generate(const struct task *task, struct recipe recipe, struct input *input,
                   struct fault *fault);
/* Takes any blanks. A built-in problem takes all that it can solve, unless a subtask was chosen;
 * `bounds` become the strictest that the input meets. */
bool task_read(const struct task *task, const struct buffer *text, struct input *input,
               struct bounds *bounds, struct fault *fault);

bool task_generate_text(const struct task *task, struct recipe recipe, struct buffer *text,
                        struct fault *fault);
/* Refuses a text as task_read does, or rewrites it in the exact layout. */
bool task_tidy(const struct task *task, struct buffer *text, struct fault *fault);
/* Sets `meets` for a text in the exact layout. False on a fault of the system. */
bool task_meets(const struct task *task, const struct subtask *subtask, const struct buffer *text,
                bool *meets, struct fault *fault);

FFWD_INLINE bool task_has_layout(const struct task *task) {
    return task->layout.nodes > 0;
}

#endif
