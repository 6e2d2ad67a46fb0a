/* Every valid input of a layout, smallest first.
 *
 * Inputs come in levels. Level L has those in which every number is among the L or so nearest zero
 * that its range allows, and every letter among the first L, and which no earlier level had. */
#ifndef FFWD_LAYOUT_ENUMERATE_H
#define FFWD_LAYOUT_ENUMERATE_H

#include "layout/reach.h"
#include "layout/walk.h"
#include "text/writer.h"

enum enumeration_step {
    ENUMERATED,
    ENUMERATION_COMPLETE, /* there is no other valid input */
    ENUMERATION_STOPPED,  /* the rest are too large, or valid ones have become too rare */
    ENUMERATION_FAULT
};

/* Set the first four members, and leave the rest zero. */
struct enumerator {
    const struct layout *layout;
    const struct subtask *subtask; /* or NULL */
    int64_t size;                  /* no count may be larger */

    bool is_hasty; /* it stops as soon as valid inputs are rare */

    int64_t levels_done;
    struct column choice;  /* at each decision of the present input, from 0 */
    struct column options; /* how many that decision has */
    size_t depth;          /* decisions made so far in this walk */
    bool is_started;
    bool is_new;         /* the walk has taken a value that the level before lacked */
    bool level_is_short; /* of some value that a later level will have */
    bool is_cut;         /* by `size` */
    struct range *range; /* of each node, over all inputs */
    struct ffwd_arena arena;
};

/* Fills an open input. Choices of an `either` that read alike give the same text twice. */
enum enumeration_step enumerator_next(struct enumerator *enumerator, struct input *input,
                                      struct fault *fault);
void enumerator_close(struct enumerator *enumerator);
/* Writes the bounds of the levels that are done, such as "n <= 5 and a <= 4". */
void enumerator_write_bounds(const struct enumerator *enumerator, struct writer *out);

#endif
