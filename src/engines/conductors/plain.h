/* The plain method of Conductors, which takes any crew, on one thread. */
#ifndef FFWD_ENGINES_CONDUCTORS_PLAIN_H
#define FFWD_ENGINES_CONDUCTORS_PLAIN_H

#include "base/arena.h"
#include "engines/conductors/ending.h"

/* The last compartment that each conductor enters, or NULL if memory runs out. */
const int64_t *ffwd_number_plainly(const struct ffwd_ending *ending, struct ffwd_arena *arena);

#endif
