/* Work in parts that do not depend on each other. */
#ifndef FFWD_OS_PARALLEL_H
#define FFWD_OS_PARALLEL_H

#include "base/compiler.h"

enum { FFWD_MOST_PARTS = 16 };

struct ffwd_part {
    int number; /* from 0 */
    int count;
};

typedef void ffwd_task(void *context, struct ffwd_part part);

/* Does every part, in any order or at once. A task must not call it again. */
void ffwd_parallel_for(int parts, ffwd_task *task, void *context);

/* How many parts to make of `work`, if one of less than `least` does not pay. */
FFWD_INLINE int ffwd_parts_for(int workers, size_t work, size_t least) {
    size_t most = (size_t)FFWD_MIN(workers, (int)FFWD_MOST_PARTS);
    return work < 2 * least ? 1 : (int)FFWD_MIN(work / least, most);
}

/* A part's share of 0 .. total - 1 runs from its start to before its end. */
FFWD_INLINE size_t ffwd_part_start(struct ffwd_part part, size_t total) {
    return total * (size_t)part.number / (size_t)part.count;
}

FFWD_INLINE size_t ffwd_part_end(struct ffwd_part part, size_t total) {
    return total * (size_t)(part.number + 1) / (size_t)part.count;
}

#endif
