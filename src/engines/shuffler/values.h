/* The Shuffler method. */
#ifndef FFWD_ENGINES_SHUFFLER_VALUES_H
#define FFWD_ENGINES_SHUFFLER_VALUES_H

#include "base/arena.h"
#include "kernels/shuffler.h"

struct ffwd_shuffle {
    const int64_t *key;
    uint32_t key_count;
    /* NULL, or the key's own array, if that may be overwritten and has FFWD_ORBIT_PADDING more. */
    int64_t *spent_key;
    const int64_t *index; /* that query j asks for */
    int64_t *value;       /* S[index[j]]; this may be the array of the indices */
    uint32_t queries;
};

/* Writes the values. The input must be valid. False, with nothing written, if memory runs out. */
bool ffwd_answer_queries(struct ffwd_shuffle shuffle, int workers, struct ffwd_arena *arena);

#endif
