#include "text/digits.h"

#include "lib/bits.h"

/* The four digits of each number below 10,000, as values, the first in the lowest byte. */
/* clang-format off */
#define DIGITS_1(a) (a), (a) + 0x1000000, (a) + 0x2000000, (a) + 0x3000000, (a) + 0x4000000, \
    (a) + 0x5000000, (a) + 0x6000000, (a) + 0x7000000, (a) + 0x8000000, (a) + 0x9000000
#define DIGITS_2(a) DIGITS_1(a), DIGITS_1((a) + 0x10000), DIGITS_1((a) + 0x20000), \
    DIGITS_1((a) + 0x30000), DIGITS_1((a) + 0x40000), DIGITS_1((a) + 0x50000), \
    DIGITS_1((a) + 0x60000), DIGITS_1((a) + 0x70000), DIGITS_1((a) + 0x80000), \
    DIGITS_1((a) + 0x90000)
#define DIGITS_3(a) DIGITS_2(a), DIGITS_2((a) + 0x100), DIGITS_2((a) + 0x200), \
    DIGITS_2((a) + 0x300), DIGITS_2((a) + 0x400), DIGITS_2((a) + 0x500), DIGITS_2((a) + 0x600), \
    DIGITS_2((a) + 0x700), DIGITS_2((a) + 0x800), DIGITS_2((a) + 0x900)
/* clang-format on */
static const uint32_t four_digits[10000] = {DIGITS_3(0), DIGITS_3(1), DIGITS_3(2), DIGITS_3(3),
                                            DIGITS_3(4), DIGITS_3(5), DIGITS_3(6), DIGITS_3(7),
                                            DIGITS_3(8), DIGITS_3(9)};

#define EIGHT_DIGITS UINT64_C(100000000)

FFWD_INLINE uint64_t eight_digits(uint32_t value) {
    return four_digits[value / 10000] | (uint64_t)four_digits[value % 10000] << 32;
}

FFWD_INLINE char *put_eight(char *at, uint64_t value) {
    ffwd_store_word(at, eight_digits((uint32_t)value) | FFWD_EACH_BYTE('0'));
    return at + 8;
}

/* Up to eight digits, without leading zeros. */
FFWD_INLINE char *put_head(char *at, uint64_t value) {
    uint64_t digits = eight_digits((uint32_t)value);
    uint32_t zeros = ffwd_lowest_bit(digits | UINT64_C(1) << 56) / 8;
    ffwd_store_word(at, (digits | FFWD_EACH_BYTE('0')) >> 8 * zeros);
    return at + (8 - zeros);
}

FFWD_INLINE char *put_number(char *at, int64_t value) {
    uint64_t size = (uint64_t)value;
    if (size < EIGHT_DIGITS) return put_head(at, size);
    if (FFWD_RARELY(value < 0)) {
        *at++ = '-';
        size = 0 - size;
        if (size < EIGHT_DIGITS) return put_head(at, size);
    }
    uint64_t high = size / EIGHT_DIGITS;
    if (FFWD_RARELY(high >= EIGHT_DIGITS))
        at = put_eight(put_head(at, high / EIGHT_DIGITS), high % EIGHT_DIGITS);
    else
        at = put_head(at, high);
    return put_eight(at, size % EIGHT_DIGITS);
}

static char *put32_portable(char *at, const int32_t *value, size_t count, char separator) {
    for (size_t i = 0; i < count; i++) {
        at = put_number(at, value[i]);
        *at++ = separator;
    }
    return at;
}

static char *put64_portable(char *at, const int64_t *value, size_t count, char separator) {
    for (size_t i = 0; i < count; i++) {
        at = put_number(at, value[i]);
        *at++ = separator;
    }
    return at;
}

#if FFWD_HAS_AVX2
/* eight_digits of four numbers: each is split in two three times, dividing by multiplying. */
FFWD_AVX2 static inline __m256i eight_digits_avx2(__m256i values) {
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
FFWD_AVX2 static inline char *put_sixteen(char *at, __m128i text, uint32_t shown, char separator) {
    static const char counting[32] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    size_t zeros = _tzcnt_u64(shown);
    __m128i order = _mm_loadu_si128((const __m128i *)(counting + zeros));
    _mm_storeu_si128((__m128i *)at, _mm_shuffle_epi8(text, order));
    at += 17 - zeros;
    at[-1] = separator;
    return at;
}

FFWD_AVX2 static inline uint32_t digits_shown(__m256i digits) {
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpgt_epi8(digits, _mm256_setzero_si256())) |
           0x80008000;
}

/* Writes four numbers, given the high and the low eight digits of each. */
FFWD_AVX2 static inline char *put_four(char *at, __m256i high, __m256i low, char separator) {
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

/* Takes 0 .. 2^26 - 1, which has eight digits at most, and leaves the rest to its twin. */
FFWD_AVX2 static char *put32_avx2(char *at, const int32_t *value, size_t count, char separator) {
    for (; count >= 4; count -= 4, value += 4) {
        __m256i four = _mm256_cvtepu32_epi64(_mm_loadu_si128((const __m128i *)value));
        if (FFWD_RARELY(!_mm256_testz_si256(four, _mm256_set1_epi64x(-(INT64_C(1) << 26)))))
            at = put32_portable(at, value, 4, separator);
        else
            at = put_four(at, _mm256_setzero_si256(), eight_digits_avx2(four), separator);
    }
    return put32_portable(at, value, count, separator);
}

/* Takes 0 .. 2^52 - 1, which a double holds and divides exactly enough to round down. */
FFWD_AVX2 static char *put64_avx2(char *at, const int64_t *value, size_t count, char separator) {
    __m256d unit_place = _mm256_set1_pd((double)(INT64_C(1) << 52));
    for (; count >= 4; count -= 4, value += 4) {
        __m256i four = _mm256_loadu_si256((const __m256i *)value);
        if (FFWD_RARELY(!_mm256_testz_si256(four, _mm256_set1_epi64x(-(INT64_C(1) << 52))))) {
            at = put64_portable(at, value, 4, separator);
            continue;
        }
        __m256d real =
            _mm256_sub_pd(_mm256_or_pd(_mm256_castsi256_pd(four), unit_place), unit_place);
        __m256i high = _mm256_cvtepu32_epi64(
            _mm256_cvttpd_epi32(_mm256_div_pd(real, _mm256_set1_pd((double)EIGHT_DIGITS))));
        __m256i low =
            _mm256_sub_epi64(four, _mm256_mul_epu32(high, _mm256_set1_epi64x(EIGHT_DIGITS)));
        at = put_four(at, eight_digits_avx2(high), eight_digits_avx2(low), separator);
    }
    return put64_portable(at, value, count, separator);
}
#endif

char *digits_put32(char *at, const int32_t *value, size_t count, char separator, bool vectors) {
    return FFWD_TWIN(vectors, put32)(at, value, count, separator);
}

char *digits_put64(char *at, const int64_t *value, size_t count, char separator, bool vectors) {
    return FFWD_TWIN(vectors, put64)(at, value, count, separator);
}
