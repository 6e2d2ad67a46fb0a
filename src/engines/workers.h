/* The `threads` argument of a public function. */
#ifndef FFWD_ENGINES_WORKERS_H
#define FFWD_ENGINES_WORKERS_H

#include "base/check.h"
#include "os/threads.h"

/* Checks it, and turns 0 into the number of processors. */
FFWD_INLINE ffwd_status ffwd_choose_workers(int *threads, ffwd_error *error) {
    if (*threads == 0) *threads = FFWD_MIN(ffwd_processors(), FFWD_MAX_THREADS);
    return ffwd_check_range("the number of threads", *threads, 0, FFWD_MAX_THREADS, error);
}

#endif
