/* How far a layout's numbers may go, and how far some inputs have gone. */
#ifndef FFWD_LAYOUT_REACH_H
#define FFWD_LAYOUT_REACH_H

#include "base/strings.h"
#include "layout/input.h"

struct range {
    int64_t least;
    int64_t most;
};

/* Bounds on a number, or on a free word's length, over all inputs of the layout, or of a subtask
 * unless that is NULL. For `m in 1..n*(n-1)/2` they follow from those of n. */
struct range node_extremes(const struct node *node, const struct subtask *subtask);

/* The least and the greatest value seen of each node. All zeros has seen nothing. */
struct reach {
    struct range *seen;
    struct ffwd_arena arena;
};

/* False if memory runs out. */
bool reach_add(struct reach *reach, const struct input *input);
void reach_close(struct reach *reach);
/* Adds a phrase such as "n = 200000 (the largest is 1000)" for each limit that was not reached:
 * the upper ones, and with `lower_too` the lower ones. Of a subtask only the limits that it sets
 * itself count, since its condition may put the others out of reach. */
void reach_gaps(const struct reach *reach, const struct layout *layout,
                const struct subtask *subtask, bool lower_too, struct ffwd_arena *arena,
                struct strings *gaps);

#endif
