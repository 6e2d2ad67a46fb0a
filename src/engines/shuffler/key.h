/* What makes a key valid. */
#ifndef FFWD_ENGINES_SHUFFLER_KEY_H
#define FFWD_ENGINES_SHUFFLER_KEY_H

#include "ffwd/shuffler.h"

ffwd_status ffwd_key_check(const int64_t *key, size_t count, ffwd_error *error);

#endif
