/* What the Shuffler handle offers inside the project. */
#ifndef FFWD_ENGINES_SHUFFLER_HANDLE_H
#define FFWD_ENGINES_SHUFFLER_HANDLE_H

#include "ffwd/shuffler.h"

#include <stdbool.h>

struct ffwd_whereabouts {
    int64_t orbit;
    int64_t window;
    int64_t start; /* of that window */
    int64_t width;
};

/* Of a natural of up to 2 * FFWD_SHUFFLER_MAX_INDEX and a little more. */
struct ffwd_whereabouts ffwd_locate(const ffwd_shuffler *shuffler, int64_t natural);
/* Replaces each value, from 0, by its index in S, or by -1 if that does not fit. */
void ffwd_find_indices(const ffwd_shuffler *shuffler, int64_t *value, size_t count);

#endif
