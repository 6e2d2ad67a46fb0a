/* Whether one output is right. It owns a court, which has jobs only for a reference or a checker.
 */
#ifndef FFWD_TOOLS_CHECK_H
#define FFWD_TOOLS_CHECK_H

#include "tools/run/court.h"

struct check {
    struct court court;
    struct trial given; /* its input, in the exact layout, and its output */
    bool started;
    struct judgement judgement;
};

/* Needs the court's rules and fault, and `given`. The caller closes it whatever the result. */
bool check_open(struct check *check);
void check_close(struct check *check);
void check_write(const struct check *check, struct writer *out);

#endif
