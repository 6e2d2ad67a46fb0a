/* Whether one output is right. It owns a scheduler, with jobs only for a reference or a checker. */
#ifndef FFWD_TOOLS_CHECK_H
#define FFWD_TOOLS_CHECK_H

#include "run/scheduler.h"

struct check {
    struct scheduler scheduler;
    struct buffer input; /* in the exact layout */
    struct buffer output;
    bool started;
    struct judgement judgement;
};

/* Needs the scheduler's rules and fault, and the two texts. The caller closes it in any case. */
bool check_open(struct check *check);
void check_close(struct check *check);
void check_write(const struct check *check, struct writer *out);

#endif
