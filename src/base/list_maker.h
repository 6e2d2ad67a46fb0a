/* A list of numbers that is made a piece at a time. */
#ifndef FFWD_BASE_LIST_MAKER_H
#define FFWD_BASE_LIST_MAKER_H

#include "base/compiler.h"

/* Fills in `count` values from the one at `first`. Several threads may call it at once. */
typedef void ffwd_list_maker(const void *context, size_t first, size_t count, int64_t *value);

#endif
