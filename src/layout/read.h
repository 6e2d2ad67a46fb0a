/* An input from text. */
#ifndef FFWD_LAYOUT_READ_H
#define FFWD_LAYOUT_READ_H

#include "layout/walk.h"

enum reading {
    READ_EXACT,     /* single spaces, LF, and nothing else */
    READ_ANY_BLANKS /* whatever its blanks and line ends */
};

/* Fills an open input. */
bool input_read(struct input *input, struct source source, enum reading reading,
                struct bounds bounds, struct fault *fault);
/* The same, keeping nothing. */
bool layout_validate(const struct layout *layout, struct source source, struct bounds bounds,
                     struct fault *fault);

#endif
