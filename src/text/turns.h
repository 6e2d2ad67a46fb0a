/* Blocks of text that threads work on side by side, and then finish in order.
 *
 * A thread takes the next block only when it is free, so none waits for one that never started. */
#ifndef FFWD_TEXT_TURNS_H
#define FFWD_TEXT_TURNS_H

#include "os/threads.h"

#include <stdatomic.h>

struct turns {
    atomic_size_t taken;
    atomic_size_t finished;
};

FFWD_INLINE size_t turns_take(struct turns *turns) {
    return atomic_fetch_add(&turns->taken, 1);
}

/* From here to turns_pass, no other thread is in its turn. */
FFWD_INLINE void turns_wait(struct turns *turns, size_t block) {
    for (unsigned attempts = 0; atomic_load(&turns->finished) != block; attempts++)
        ffwd_give_way(attempts);
}

FFWD_INLINE void turns_pass(struct turns *turns) {
    atomic_fetch_add(&turns->finished, 1);
}

#endif
