/* Tells the inputs in a folder of tests from the answers, by the names that judges give them. */
#ifndef FFWD_TASK_PAIRING_H
#define FFWD_TASK_PAIRING_H

#include "base/strings.h"

struct pairing {
    struct strings inputs;  /* in the order in which they were given */
    struct strings answers; /* of each input, or "" */
    struct strings strays;  /* answers that have no input */
};

/* `names` are paths from the folder. If memory runs out the arena says so. */
struct pairing pair_tests(const struct strings *names, struct ffwd_arena *arena);

#endif
