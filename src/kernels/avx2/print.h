/* Writing numbers with AVX2. */
#ifndef FFWD_KERNELS_AVX2_PRINT_H
#define FFWD_KERNELS_AVX2_PRINT_H

#include "kernels/text.h"

#define EIGHT_DIGITS INT64_C(100000000)

/* The digits of four numbers below 10^8. Each is split in two three times, and multiplying by
 * 2^40 / 10^4, 2^19 / 100 and 2^16 / 10, rounded up, divides exactly in those ranges. */
FFWD_INLINE __m256i eight_digits(__m256i values) {
    __m256i head = _mm256_srli_epi64(_mm256_mul_epu32(values, _mm256_set1_epi64x(109951163)), 40);
    __m256i tail = _mm256_sub_epi32(values, _mm256_mul_epu32(head, _mm256_set1_epi64x(10000)));
    __m256i fours = _mm256_or_si256(head, _mm256_slli_epi64(tail, 32));
    head = _mm256_srli_epi16(_mm256_mulhi_epu16(fours, _mm256_set1_epi16(5243)), 3);
    tail = _mm256_sub_epi16(fours, _mm256_madd_epi16(head, _mm256_set1_epi16(100)));
    __m256i pairs = _mm256_or_si256(head, _mm256_slli_epi32(tail, 16));
    head = _mm256_mulhi_epu16(pairs, _mm256_set1_epi16(6554));
    /* head + (pairs - 10 * head) * 256, in two steps */
    return _mm256_sub_epi16(_mm256_slli_epi16(pairs, 8),
                            _mm256_mullo_epi16(head, _mm256_set1_epi16(10 * 256 - 1)));
}

/* Writes 16 digits less their leading zeros. `shown` has a bit for each that must appear. */
FFWD_INLINE char *put_sixteen(char *at, __m128i text, uint32_t shown, char separator) {
    static const char counting[32] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    size_t zeros = _tzcnt_u64(shown);
    __m128i order = _mm_loadu_si128((const __m128i *)(counting + zeros));
    _mm_storeu_si128((__m128i *)at, _mm_shuffle_epi8(text, order));
    at += 17 - zeros;
    at[-1] = separator;
    return at;
}

FFWD_INLINE uint32_t digits_shown(__m256i digits) {
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpgt_epi8(digits, _mm256_setzero_si256())) |
           0x80008000;
}

/* Writes four numbers, given the high and the low eight digits of each. */
FFWD_INLINE char *put_four(char *at, __m256i high, __m256i low, char separator) {
    __m256i even = _mm256_unpacklo_epi64(high, low);
    __m256i odd = _mm256_unpackhi_epi64(high, low);
    uint32_t even_shown = digits_shown(even);
    uint32_t odd_shown = digits_shown(odd);
    even = _mm256_or_si256(even, _mm256_set1_epi8('0'));
    odd = _mm256_or_si256(odd, _mm256_set1_epi8('0'));
    at = put_sixteen(at, _mm256_castsi256_si128(even), even_shown, separator);
    at = put_sixteen(at, _mm256_castsi256_si128(odd), odd_shown, separator);
    at = put_sixteen(at, _mm256_extracti128_si256(even, 1), even_shown >> 16, separator);
    return put_sixteen(at, _mm256_extracti128_si256(odd, 1), odd_shown >> 16, separator);
}

/* Takes 0 .. 2^26 - 1, which has eight digits at most, and runs of -1, which is how answers say
 * "never". It leaves the rest to the portable kernel. */
static char *put32(char *at, const int32_t *value, size_t count, char separator) {
    for (; count >= 4; count -= 4, value += 4) {
        __m256i four = _mm256_cvtepu32_epi64(_mm_loadu_si128((const __m128i *)value));
        if (_mm256_testz_si256(four, _mm256_set1_epi64x(-(INT64_C(1) << 26)))) {
            at = put_four(at, _mm256_setzero_si256(), eight_digits(four), separator);
        } else if ((value[0] & value[1] & value[2] & value[3]) == -1) {
            for (int i = 0; i < 4; i++, at += 3) memcpy(at, (char[]){'-', '1', separator, 0}, 4);
        } else {
            at = ffwd_portable_text.put32(at, value, 4, separator);
        }
    }
    return ffwd_portable_text.put32(at, value, count, separator);
}

/* Takes 0 .. 2^52 - 1, which a double holds and divides exactly enough to round down. */
static char *put64(char *at, const int64_t *value, size_t count, char separator) {
    __m256d unit_place = _mm256_set1_pd((double)(INT64_C(1) << 52));
    for (; count >= 4; count -= 4, value += 4) {
        __m256i four = _mm256_loadu_si256((const __m256i *)value);
        if (FFWD_RARELY(!_mm256_testz_si256(four, _mm256_set1_epi64x(-(INT64_C(1) << 52))))) {
            at = ffwd_portable_text.put64(at, value, 4, separator);
            continue;
        }
        __m256d real =
            _mm256_sub_pd(_mm256_or_pd(_mm256_castsi256_pd(four), unit_place), unit_place);
        __m256i high = _mm256_cvtepu32_epi64(
            _mm256_cvttpd_epi32(_mm256_div_pd(real, _mm256_set1_pd((double)EIGHT_DIGITS))));
        __m256i low =
            _mm256_sub_epi64(four, _mm256_mul_epu32(high, _mm256_set1_epi64x(EIGHT_DIGITS)));
        at = put_four(at, eight_digits(high), eight_digits(low), separator);
    }
    return ffwd_portable_text.put64(at, value, count, separator);
}

#endif
