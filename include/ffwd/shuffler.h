/* Shuffler: G starts as 0, 1, 2, ... and S starts empty. Each round moves the elements of G at
 * the key's indices to the end of S, and G closes up. Indices and rounds count from 0. */
#ifndef FFWD_SHUFFLER_H
#define FFWD_SHUFFLER_H

#include "ffwd/error.h"

#ifdef __cplusplus
extern "C" {
#endif

#define FFWD_SHUFFLER_MAX_COUNT 10000000
/* The largest key entry, and the largest index into S. */
#define FFWD_SHUFFLER_MAX_INDEX INT64_C(1000000000000000000)

/* Writes S[index[j]] to value[j]. `value` may be the same array as `index`.
 *
 * Requires a key that starts at 0 and increases, indices from 0, and the limits above.
 * Takes O((key_count + count) * log key_count) time and O(key_count + count) memory. */
FFWD_API ffwd_status ffwd_shuffler_values(const int64_t *key, size_t key_count,
                                          const int64_t *index, size_t count, int64_t *value,
                                          ffwd_error *error);

FFWD_API ffwd_status ffwd_shuffler_values_parallel(const int64_t *key, size_t key_count,
                                                   const int64_t *index, size_t count,
                                                   int64_t *value, int threads, ffwd_error *error);

/* A key made ready, in O(key_count * log key_count), for questions of O(log key_count) each. */
typedef struct ffwd_shuffler ffwd_shuffler;

/* Makes a shuffler, which does not refer to `key` and which the caller frees. Freeing NULL does
 * nothing. */
FFWD_API ffwd_status ffwd_shuffler_new(const int64_t *key, size_t key_count,
                                       ffwd_shuffler **shuffler, ffwd_error *error);
FFWD_API void ffwd_shuffler_free(ffwd_shuffler *shuffler);

/* Gives S[index] for an index of 0..FFWD_SHUFFLER_MAX_INDEX. */
FFWD_API ffwd_status ffwd_shuffler_value(const ffwd_shuffler *shuffler, int64_t index,
                                         int64_t *value, ffwd_error *error);

/* Gives the one index with S[index] = value, for any value >= 0, or FFWD_OVERFLOW. */
FFWD_API ffwd_status ffwd_shuffler_index(const ffwd_shuffler *shuffler, int64_t value,
                                         int64_t *index, ffwd_error *error);

/* Gives G[index] after that many rounds, for any rounds and index >= 0, or FFWD_OVERFLOW. */
FFWD_API ffwd_status ffwd_shuffler_left(const ffwd_shuffler *shuffler, int64_t rounds,
                                        int64_t index, int64_t *value, ffwd_error *error);

#ifdef __cplusplus
}
#endif

#endif
