#include "lib/check.h"

#include "lib/bits.h"

#include <stdarg.h>
#include <stdlib.h>

void ffwd_describe(ffwd_error *error, ffwd_status status, size_t index, const char *format, ...) {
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

/* The largest of value[i] - 1, so that a 0 wraps round and counts as huge. */
FFWD_INLINE uint32_t largest_less_one_portable(const uint32_t *value, size_t count) {
    uint32_t largest = 0;
    for (size_t i = 0; i < count; i++) largest = FFWD_MAX(largest, value[i] - 1);
    return largest;
}

#if FFWD_HAS_AVX2
FFWD_AVX2 static uint32_t largest_less_one_avx2(const uint32_t *value, size_t count) {
    __m256i ones = _mm256_set1_epi32(1);
    __m256i largest = _mm256_setzero_si256();
    size_t i = 0;
    for (; i + 8 <= count; i += 8) {
        __m256i next = _mm256_loadu_si256((const __m256i *)(value + i));
        largest = _mm256_max_epu32(largest, _mm256_sub_epi32(next, ones));
    }
    uint32_t rest[16];
    _mm256_storeu_si256((__m256i *)rest, _mm256_add_epi32(largest, ones));
    for (size_t j = i; j < count; j++) rest[8 + j - i] = value[j];
    return largest_less_one_portable(rest, 8 + count - i);
}
#endif

ffwd_status ffwd_check_positive(const char *name, const uint32_t *value, size_t count,
                                uint32_t most, uint32_t *largest, ffwd_error *error) {
    uint32_t top = FFWD_TWIN(ffwd_cpu_has_vectors(), largest_less_one)(value, count);
    *largest = top + 1;
    for (size_t i = 0; top >= most && i < count; i++)
        FFWD_TRY(ffwd_check_element(name, i, value[i], 1, most, error));
    return FFWD_OK;
}

ffwd_status ffwd_check_distinct(const char *name, const uint32_t *value, size_t count,
                                uint32_t largest, ffwd_error *error) {
    uint64_t *seen = (uint64_t *)calloc(largest / 64 + 1, sizeof *seen);
    if (!seen) return FFWD_OUT_OF_MEMORY(error);
    size_t repeat = 0;
    for (; repeat < count; repeat++) {
        uint64_t bit = UINT64_C(1) << value[repeat] % 64;
        if (seen[value[repeat] / 64] & bit) break;
        seen[value[repeat] / 64] |= bit;
    }
    free(seen);
    if (repeat == count) return FFWD_OK;

    size_t first = 0;
    while (value[first] != value[repeat]) first++;
    return FFWD_FAIL(error, FFWD_INVALID, repeat,
                     "%s %" PRId64 " equals %s %" PRId64 " (both %" PRIu32 ")", name,
                     (int64_t)repeat + 1, name, (int64_t)first + 1, value[first]);
}
