/* Checks that a key starts at 0 and increases. */
#include "engines/shuffler/key.h"

#include "base/check.h"

ffwd_status ffwd_key_check(const int64_t *key, size_t count, ffwd_error *error) {
    FFWD_TRY(ffwd_check_range("the number of key entries", (int64_t)count, 1,
                              FFWD_SHUFFLER_MAX_COUNT, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(key, error));
    if (key[0] != 0)
        return FFWD_FAIL(error, FFWD_INVALID, 0, "key entry 1 must be 0, not %" PRId64, key[0]);
    for (size_t i = 1; i < count; i++) {
        if (key[i] <= key[i - 1])
            return FFWD_FAIL(error, FFWD_INVALID, i,
                             "the key must increase, but key entry %" PRId64 " is %" PRId64
                             " and key entry %" PRId64 " is %" PRId64,
                             (int64_t)i, key[i - 1], (int64_t)i + 1, key[i]);
    }
    return ffwd_check_element("key entry", count - 1, key[count - 1], 0, FFWD_SHUFFLER_MAX_INDEX,
                              error);
}
