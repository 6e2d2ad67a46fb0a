/* The Shuffler method. */
#ifndef FFWD_ENGINES_SHUFFLER_SWEEP_H
#define FFWD_ENGINES_SHUFFLER_SWEEP_H

#include "base/compiler.h"

/* Writes S[index[j]] to value[j], which may be the same array. The input must be valid. False if
 * memory runs out. */
bool ffwd_sweep_queries(const int64_t *key, uint32_t key_count, const int64_t *index,
                        uint32_t count, int64_t *value, int workers);

#endif
