/* Checks of arguments. Each returns FFWD_OK, or fills the error and returns its status. */
#ifndef FFWD_BASE_CHECK_H
#define FFWD_BASE_CHECK_H

#include "base/format.h"
#include "ffwd/error.h"

/* Returns from the calling function unless `call` gives FFWD_OK. */
#define FFWD_TRY(call)                                                                             \
    do {                                                                                           \
        ffwd_status tried = (call);                                                                \
        if (tried != FFWD_OK) return tried;                                                        \
    } while (0)

FFWD_PRINTF(4)
void ffwd_set_error(ffwd_error *error, ffwd_status status, size_t index, const char *format, ...);

/* Fills the error, and has the status as its value. */
#define FFWD_FAIL(error, status, ...)                                                              \
    (ffwd_set_error(error, status, __VA_ARGS__), (ffwd_status)(status))
#define FFWD_OUT_OF_MEMORY(error) FFWD_FAIL(error, FFWD_NO_MEMORY, FFWD_NO_INDEX, "out of memory")
#define FFWD_CHECK_GIVEN(pointer, error)                                                           \
    ((pointer) ? FFWD_OK : FFWD_FAIL(error, FFWD_INVALID, FFWD_NO_INDEX, #pointer " is NULL"))

ffwd_status ffwd_check_range(const char *name, int64_t value, int64_t least, int64_t most,
                             ffwd_error *error);
/* Every element is in 1..most. */
ffwd_status ffwd_check_positive(const char *name, const uint32_t *value, size_t count,
                                uint32_t most, ffwd_error *error);
/* The range check for element `index` of an array. */
ffwd_status ffwd_check_element(const char *name, size_t index, int64_t value, int64_t least,
                               int64_t most, ffwd_error *error);

#endif
