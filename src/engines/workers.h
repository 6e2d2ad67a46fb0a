/* The threads and the memory of one call of a public function. */
#ifndef FFWD_ENGINES_WORKERS_H
#define FFWD_ENGINES_WORKERS_H

#include "base/arena.h"
#include "base/check.h"
#include "base/list_maker.h"
#include "os/parallel.h"
#include "os/threads.h"

/* Checks the argument `threads`, and turns 0 into the number of processors. */
FFWD_INLINE ffwd_status ffwd_choose_workers(int *threads, ffwd_error *error) {
    if (*threads == 0) *threads = FFWD_MIN(ffwd_processors(), FFWD_MAX_THREADS);
    return ffwd_check_range("the number of threads", *threads, 0, FFWD_MAX_THREADS, error);
}

struct ffwd_call {
    struct ffwd_team team;
    struct ffwd_arena arena;
};

FFWD_INLINE void ffwd_call_open(struct ffwd_call *call) {
    ffwd_team_open(&call->team);
    call->arena = (struct ffwd_arena){0};
}

FFWD_INLINE ffwd_status ffwd_call_close(struct ffwd_call *call, bool had_memory,
                                        ffwd_error *error) {
    ffwd_team_close(&call->team);
    ffwd_arena_close(&call->arena);
    return had_memory ? FFWD_OK : FFWD_OUT_OF_MEMORY(error);
}

struct ffwd_list_filling {
    ffwd_list_maker *make;
    const void *context;
    int64_t *value;
    size_t count;
};

/* A task that fills its part of such a list. */
static inline void ffwd_fill_list(void *filling, struct ffwd_part part) {
    const struct ffwd_list_filling *list = filling;
    size_t first = ffwd_part_start(part, list->count);
    list->make(list->context, first, ffwd_part_end(part, list->count) - first, list->value + first);
}

#endif
