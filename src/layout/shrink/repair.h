/* Makes a valid input out of an edited one. Sequences take the lengths that their counts now give,
 * and values move into their ranges and their order. */
#ifndef FFWD_LAYOUT_SHRINK_REPAIR_H
#define FFWD_LAYOUT_SHRINK_REPAIR_H

#include "base/buffer.h"
#include "layout/walk.h"

/* Where a value is in its column. */
struct location {
    const struct node *node;
    size_t index;
};

/* What an edit means besides its new values. All zeros means nothing more. */
struct edit {
    /* Sequences that `counter` counts lose their rows from `at`, and not from their end. For a
     * free word, the counter is the word itself, which loses `count` letters. */
    struct location counter;
    int64_t at;
    int64_t count;
    const struct node *sequence; /* that the rows were chosen in */
    /* Numbers that `bound` bounds are renumbered, as offsets from their lower end. An offset that
     * is gone takes its row out of the other sequences that `bound` counts. */
    struct location bound;
    size_t offsets;
    const uint32_t *renumbered;
    const bool *gone;
    struct location choice; /* of an `either`, to become `chosen` with the simplest values */
    int64_t chosen;
};

/* A value of the input, and the range that it had. */
struct cell {
    struct location location;
    int64_t least;
    int64_t most;
};

/* One pass of a sequence. */
struct pass {
    struct location location;
    int64_t length;
    struct location counter;  /* no node if there is none */
    struct location vertices; /* of a graph, if one number gives them */
    size_t first_cell;
    size_t end_cell;
    size_t around; /* the pass that it is in, with the row; SIZE_MAX if there is none */
    int64_t row;
};

/* Where everything in an input is, in the order of its text. */
struct survey {
    struct buffer cells;
    struct buffer passes;
};

/* Fills the open input `repaired`. `order` gets its values, counts and choices in the order of the
 * text; `survey` may be NULL. A fault that does not blame the system means that it is not valid. */
bool input_repair(const struct input *edited, const struct edit *edit, struct bounds bounds,
                  struct input *repaired, struct column *order, struct survey *survey,
                  struct fault *fault);

#endif
