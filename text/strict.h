/* The reading that accepts a contest's exact layout and nothing else. */
#ifndef FFWD_TEXT_STRICT_H
#define FFWD_TEXT_STRICT_H

#include "text/reader.h"

extern const struct reading reading_strict;

/* The columns that a number and its separator take up in the exact layout. */
FFWD_INLINE int64_t strict_width(int64_t value) {
    int64_t width = 2;
    for (; value >= 10; value /= 10) width++;
    return width;
}

#endif
