/* Words the errors about the library's arguments. */
#include "base/check.h"

#include <stdarg.h>

void ffwd_set_error(ffwd_error *error, ffwd_status status, size_t index, const char *format, ...) {
    if (!error) return;
    error->status = status;
    error->index = index;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
}

ffwd_status ffwd_check_range(const char *name, int64_t value, int64_t least, int64_t most,
                             ffwd_error *error) {
    if (value >= least && value <= most) return FFWD_OK;
    return FFWD_FAIL(error, FFWD_INVALID, FFWD_NO_INDEX,
                     "%s must be from %" PRId64 " to %" PRId64 ", not %" PRId64, name, least, most,
                     value);
}

ffwd_status ffwd_check_element(const char *name, size_t index, int64_t value, int64_t least,
                               int64_t most, ffwd_error *error) {
    if (value >= least && value <= most) return FFWD_OK;
    return FFWD_FAIL(error, FFWD_INVALID, index,
                     "%s %" PRId64 " must be from %" PRId64 " to %" PRId64 ", not %" PRId64, name,
                     (int64_t)index + 1, least, most, value);
}

/* A quick pass with no branch comes first. In it a 0 wraps round and counts as huge. */
ffwd_status ffwd_check_positive(const char *name, const uint32_t *value, size_t count,
                                uint32_t most, ffwd_error *error) {
    uint32_t outside = 0;
    for (size_t i = 0; i < count; i++) outside |= value[i] - 1 >= most;
    for (size_t i = 0; outside && i < count; i++)
        FFWD_TRY(ffwd_check_element(name, i, value[i], 1, most, error));
    return FFWD_OK;
}
