/* Daggers: a runner goes from 0 to `length` at speed 1 and may wait. A dagger is thrown every
 * `period` seconds, and at each throw the runner must stand on a shield or at the finish. */
#ifndef FFWD_DAGGERS_H
#define FFWD_DAGGERS_H

#include "ffwd/error.h"

#ifdef __cplusplus
extern "C" {
#endif

#define FFWD_DAGGERS_MAX_LENGTH 20000000
#define FFWD_DAGGERS_MAX_LEVELS 20000000

/* Writes to seconds[t - 1] the least time that passes level t, or -1. Level t has period t and
 * the first t shields.
 *
 * Requires a length of 2..FFWD_DAGGERS_MAX_LENGTH, count <= FFWD_DAGGERS_MAX_LEVELS and shields
 * of 1..length - 1, which may repeat. Takes O(count + length * log length) searches and
 * length * 0.4 bytes for each thread. */
FFWD_API ffwd_status ffwd_daggers_levels(int64_t length, const uint32_t *shield, size_t count,
                                         int32_t *seconds, ffwd_error *error);
FFWD_API ffwd_status ffwd_daggers_levels_parallel(int64_t length, const uint32_t *shield,
                                                  size_t count, int32_t *seconds, int threads,
                                                  ffwd_error *error);

/* A track that gains a shield at a time. A question takes O(1 + length / period) searches and
 * requires period >= 1. */
typedef struct ffwd_daggers ffwd_daggers;

/* Makes a track with no shields, which the caller frees. Freeing NULL does nothing. */
FFWD_API ffwd_status ffwd_daggers_new(int64_t length, ffwd_daggers **track, ffwd_error *error);
FFWD_API void ffwd_daggers_free(ffwd_daggers *track);

/* Adds a shield at 1..length - 1. A repeated one adds nothing. */
FFWD_API ffwd_status ffwd_daggers_add(ffwd_daggers *track, int64_t shield, ffwd_error *error);

/* Gives the least time to the finish, or -1 if it cannot be reached. */
FFWD_API ffwd_status ffwd_daggers_time(const ffwd_daggers *track, int64_t period, int64_t *seconds,
                                       ffwd_error *error);

/* Gives the number of throws that the fastest run lives through, and writes to `stop` the shields
 * stood on at the first `capacity` of them: always the furthest in reach. A run that cannot
 * finish ends on the last shield that it reaches. `stop` may be NULL if capacity is 0. */
FFWD_API ffwd_status ffwd_daggers_route(const ffwd_daggers *track, int64_t period, uint32_t *stop,
                                        size_t capacity, size_t *throws, ffwd_error *error);

#ifdef __cplusplus
}
#endif

#endif
