/* The Shuffler method. */
#ifndef FFWD_ENGINES_SHUFFLER_VALUES_H
#define FFWD_ENGINES_SHUFFLER_VALUES_H

#include "base/arena.h"
#include "base/list_maker.h"
#include "kernels/shuffler.h"

struct ffwd_shuffle {
    const int64_t *key;
    uint32_t key_count;
    /* NULL, or the key's own array, if that may be overwritten and has FFWD_ORBIT_PADDING more. */
    int64_t *spent_key;
    const int64_t *index; /* that query j asks for */
    int64_t *value;       /* room for each answer; this may be the array of the indices */
    uint32_t queries;
};

/* The answers, before they are collected. A negative value is the complement of where it is. */
struct ffwd_values {
    const int64_t *value;
    const int64_t *staged; /* NULL if none is */
};

/* The input must be valid. False, with no value written, if memory runs out. */
bool ffwd_answer_queries(struct ffwd_shuffle shuffle, int workers, struct ffwd_values *values,
                         struct ffwd_arena *arena);
/* From those values: S[index[j]] for each query. They may be written over their own values. */
ffwd_list_maker ffwd_collect_values;

#endif
