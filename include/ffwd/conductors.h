/* Conductors: conductor i + 1 enters compartment i + 1 at time 0 and needs pace[i] time units for
 * each. Whoever finishes enters the lowest compartment left; in a tie the lowest id goes first. */
#ifndef FFWD_CONDUCTORS_H
#define FFWD_CONDUCTORS_H

#include "ffwd/error.h"

#ifdef __cplusplus
extern "C" {
#endif

#define FFWD_CONDUCTORS_MAX_COUNT 10000000
#define FFWD_CONDUCTORS_MAX_PACE 10000000
#define FFWD_CONDUCTORS_MAX_COMPARTMENTS INT64_C(1000000000000000000)
/* The last compartment must be entered by this time. */
#define FFWD_CONDUCTORS_MAX_TIME INT64_C(4000000000000000000)

/* Writes to last[i] the last compartment that conductor i + 1 enters, or 0 if they enter none.
 *
 * Requires at least one compartment and one conductor, paces from 1, and the limits above.
 * Distinct paces take O(count + slowest * log count) time and O(count + slowest) memory. Equal
 * ones may take that much memory as well. */
FFWD_API ffwd_status ffwd_conductors_last(int64_t compartments, const uint32_t *pace, size_t count,
                                          int64_t *last, ffwd_error *error);
FFWD_API ffwd_status ffwd_conductors_last_parallel(int64_t compartments, const uint32_t *pace,
                                                   size_t count, int64_t *last, int threads,
                                                   ffwd_error *error);

/* A train to ask questions of. Every call takes O(count) time. */
typedef struct ffwd_conductors ffwd_conductors;

/* Makes a train with its own copy of the paces, which the caller frees. Freeing NULL does
 * nothing. The requirements are those of ffwd_conductors_last. */
FFWD_API ffwd_status ffwd_conductors_new(int64_t compartments, const uint32_t *pace, size_t count,
                                         ffwd_conductors **train, ffwd_error *error);
FFWD_API void ffwd_conductors_free(ffwd_conductors *train);

/* Gives the conductor (from 1) who enters a compartment of 1..compartments, and when. */
FFWD_API ffwd_status ffwd_conductors_who(const ffwd_conductors *train, int64_t compartment,
                                         int64_t *conductor, int64_t *time, ffwd_error *error);

/* Gives the compartments entered up to and including a time of 0..FFWD_CONDUCTORS_MAX_TIME. */
FFWD_API ffwd_status ffwd_conductors_by(const ffwd_conductors *train, int64_t time,
                                        int64_t *entered, ffwd_error *error);

/* Writes to checked[i] how many compartments conductor i + 1 checks, and to finished[i] the time
 * of finishing the last; both are 0 for one who enters none. Each array has room for every
 * conductor. */
FFWD_API ffwd_status ffwd_conductors_totals(const ffwd_conductors *train, int64_t *checked,
                                            int64_t *finished, ffwd_error *error);

#ifdef __cplusplus
}
#endif

#endif
