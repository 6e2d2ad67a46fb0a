#ifndef FFWD_LIB_SHUFFLER_BATCH_H
#define FFWD_LIB_SHUFFLER_BATCH_H

#include "ffwd/shuffler.h"

#include <stdbool.h>

/* ffwd_shuffler_values for valid arguments, on either twin. False if memory runs out. */
bool ffwd_shuffler_sweep(const int64_t *key, uint32_t key_count, const int64_t *index,
                         uint32_t count, int64_t *value, bool vectors);

#endif
