/* Reading numbers and counting lines with AVX2. */
#ifndef FFWD_KERNELS_AVX2_PARSE_H
#define FFWD_KERNELS_AVX2_PARSE_H

#include "base/bits.h"
#include "kernels/text.h"

enum {
    STRETCH = 4096,     /* bytes whose list of ends stays in the first cache */
    ENDS_AT_ONCE = 5,   /* 64 bytes hold up to 5 or 10 of the problems' usual numbers */
    PORTABLE_TURN = 128 /* numbers: enough that a file with commas rarely pays for a failed try */
};

FFWD_INLINE __m256i non_digits(__m256i bytes) {
    __m256i shifted = _mm256_add_epi8(bytes, _mm256_set1_epi8(0x80 - '0'));
    return _mm256_cmpgt_epi8(shifted, _mm256_set1_epi8(-0x80 + 9));
}

/* Each blank is found in a table under its own low four bits, and no other byte is. */
FFWD_INLINE __m256i blanks(__m256i bytes) {
    __m128i table = _mm_setr_epi8(' ', 0, 0, 0, 0, 0, 0, 0, 0, '\t', '\n', 0, 0, '\r', 0, 0);
    return _mm256_cmpeq_epi8(bytes, _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), bytes));
}

FFWD_INLINE uint64_t mask_of(__m256i low, __m256i high) {
    return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)_mm256_movemask_epi8(high) << 32;
}

/* Lists where the numbers of one stretch end, up to the first byte that is not plain. Ends are
 * written several at a time, wanted or not, so that their number is rarely a branch. */
static size_t find_ends(const char *text, uint32_t *end) {
    size_t count = 0;
    uint64_t carry = 0;
    uint64_t odd = 0;
    for (uint32_t at = 0; at < STRETCH && !odd; at += 64) {
        __m256i low = _mm256_loadu_si256((const __m256i *)(text + at));
        __m256i high = _mm256_loadu_si256((const __m256i *)(text + at + 32));
        uint64_t digit = ~mask_of(non_digits(low), non_digits(high));
        uint64_t blank = mask_of(blanks(low), blanks(high));
        odd = ~(digit | blank);
        uint64_t ends = blank & (digit << 1 | carry) & (odd ^ (odd - 1));
        carry = digit >> 63;
        uint32_t *next = end + count;
        count += ffwd_count_bits(ends);
        do {
#pragma GCC unroll 5
            for (int i = 0; i < ENDS_AT_ONCE; i++, ends &= ends - 1)
                *next++ = at + (uint32_t)_tzcnt_u64(ends);
        } while (ends);
    }
    return count;
}

/* The value of each four bytes. Those that are `outside` their number count as 0. */
FFWD_INLINE __m256i join_digits(__m256i bytes, __m256i outside) {
    __m256i digits = _mm256_subs_epu8(bytes, _mm256_or_si256(outside, _mm256_set1_epi8('0')));
    __m256i pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 | 1 << 8));
    return _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 | 1 << 16));
}

/* Two numbers, from the 16 bytes before each end, as four groups of four digits each. `bounded`
 * keeps the top bit of a half's first byte only if its number is shorter than those 16 bytes. */
FFWD_INLINE __m256i groups_of_four(const char *low_end, const char *high_end, __m256i *bounded) {
    __m256i bytes = _mm256_inserti128_si256(
        _mm256_castsi128_si256(_mm_loadu_si128((const __m128i *)(low_end - 16))),
        _mm_loadu_si128((const __m128i *)(high_end - 16)), 1);
    __m256i outside = non_digits(bytes);
    outside = _mm256_or_si256(outside, _mm256_srli_si256(outside, 1));
    outside = _mm256_or_si256(outside, _mm256_srli_si256(outside, 2));
    outside = _mm256_or_si256(outside, _mm256_srli_si256(outside, 4));
    outside = _mm256_or_si256(outside, _mm256_srli_si256(outside, 8));
    *bounded = _mm256_and_si256(*bounded, outside);
    return join_digits(bytes, outside);
}

/* Converts four numbers at a time, and returns how many were plain. */
static size_t convert_ends(struct plain_run run, const uint32_t *end, size_t count) {
    __m256i least = _mm256_set1_epi64x(run.least);
    __m256i most = _mm256_set1_epi64x(run.most);
    size_t i = 0;
    for (; i + 4 <= count; i += 4) {
        __m256i bounded = _mm256_set1_epi8(-1);
        __m256i even = groups_of_four(run.text + end[i], run.text + end[i + 2], &bounded);
        __m256i odd = groups_of_four(run.text + end[i + 1], run.text + end[i + 3], &bounded);
        __m256i eights =
            _mm256_madd_epi16(_mm256_packus_epi32(even, odd), _mm256_set1_epi32(10000 | 1 << 16));
        __m256i values = _mm256_add_epi64(_mm256_mul_epu32(eights, _mm256_set1_epi64x(100000000)),
                                          _mm256_srli_epi64(eights, 32));
        __m256i beyond =
            _mm256_or_si256(_mm256_cmpgt_epi64(least, values), _mm256_cmpgt_epi64(values, most));
        uint32_t plain = (uint32_t)_mm256_movemask_epi8(bounded) & 0x10001;
        if (plain != 0x10001 || _mm256_movemask_epi8(beyond)) break;
        if (run.into.narrow) {
            __m256i low_halves = _mm256_setr_epi32(0, 2, 4, 6, 0, 0, 0, 0);
            __m256i packed = _mm256_permutevar8x32_epi32(values, low_halves);
            _mm_storeu_si128((__m128i *)(run.into.narrow + run.done + i),
                             _mm256_castsi256_si128(packed));
        } else {
            _mm256_storeu_si256((__m256i *)(run.into.wide + run.done + i), values);
        }
    }
    return i;
}

/* Four numbers, from the 8 bytes before each end, as two groups of four digits each. */
FFWD_INLINE __m256i short_groups_of_four(const char *text, const uint32_t *low_ends,
                                         const uint32_t *high_ends) {
    int64_t word[4];
    for (int i = 0; i < 2; i++) {
        memcpy(&word[i], text + low_ends[i] - 8, 8);
        memcpy(&word[2 + i], text + high_ends[i] - 8, 8);
    }
    __m256i bytes = _mm256_setr_epi64x(word[0], word[1], word[2], word[3]);
    __m256i outside = non_digits(bytes);
    outside = _mm256_or_si256(outside, _mm256_srli_epi64(outside, 8));
    outside = _mm256_or_si256(outside, _mm256_srli_epi64(outside, 16));
    outside = _mm256_or_si256(outside, _mm256_srli_epi64(outside, 32));
    return join_digits(bytes, outside);
}

/* The same for eight at a time, into a narrow array. It stops at one that ends more than nine bytes
 * after the one before, and so may have more than eight digits. */
static size_t convert_short_ends(struct plain_run run, const uint32_t *end, size_t count) {
    __m256i least = _mm256_set1_epi32((int32_t)run.least);
    __m256i most = _mm256_set1_epi32((int32_t)FFWD_MIN(run.most, INT32_MAX));
    size_t i = 0;
    for (; i + 8 <= count; i += 8) {
        __m256i steps = _mm256_sub_epi32(_mm256_loadu_si256((const __m256i *)(end + i)),
                                         _mm256_loadu_si256((const __m256i *)(end + i - 1)));
        __m256i fours =
            _mm256_packus_epi32(short_groups_of_four(run.text, end + i, end + i + 4),
                                short_groups_of_four(run.text, end + i + 2, end + i + 6));
        __m256i values = _mm256_madd_epi16(fours, _mm256_set1_epi32(10000 | 1 << 16));
        __m256i beyond =
            _mm256_or_si256(_mm256_cmpgt_epi32(least, values), _mm256_cmpgt_epi32(values, most));
        beyond = _mm256_or_si256(beyond, _mm256_cmpgt_epi32(steps, _mm256_set1_epi32(9)));
        if (_mm256_movemask_epi8(beyond)) break;
        _mm256_storeu_si256((__m256i *)(run.into.narrow + run.done + i), values);
    }
    return i;
}

static void read_plain(struct plain_run *run) {
    uint32_t ends[1 + STRETCH / 2 + ENDS_AT_ONCE];
    uint32_t *end = ends + 1;
    end[-1] = UINT32_MAX; /* the text may start with a digit, as if a number had ended before it */
    for (;;) {
        size_t found = find_ends(run->text, end);
        size_t wanted = FFWD_MIN(found, run->count - run->done);
        size_t taken = run->into.narrow ? convert_short_ends(*run, end, wanted) : 0;
        if (taken < wanted / 2 + 1) taken = convert_ends(*run, end, wanted);
        run->done += taken;
        if (taken > 0) {
            run->text += end[taken - 1];
            continue;
        }
        /* Vectors take only spaces, tabs and line ends. The portable kernel has a turn at anything
         * else. */
        struct plain_run turn = *run;
        turn.count = FFWD_MIN(run->count, run->done + PORTABLE_TURN);
        ffwd_portable_text.read_plain(&turn);
        run->text = turn.text;
        run->done = turn.done;
        if (turn.done < turn.count || run->done == run->count) return;
    }
}

static struct tally tally(const char *text, size_t count) {
    size_t whole = count - count % 32;
    struct tally sum = ffwd_portable_text.tally(text + whole, count % 32);
    __m256i cr = _mm256_set1_epi8('\r');
    for (size_t i = 0; i < whole; i += 32) {
        __m256i bytes = _mm256_loadu_si256((const __m256i *)(text + i));
        __m256i before = _mm256_loadu_si256((const __m256i *)(text + i - 1));
        __m256i lone_lf = _mm256_andnot_si256(_mm256_cmpeq_epi8(before, cr),
                                              _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8('\n')));
        __m256i ends = _mm256_or_si256(lone_lf, _mm256_cmpeq_epi8(bytes, cr));
        __m256i continuing = _mm256_cmpgt_epi8(_mm256_set1_epi8(-64), bytes);
        sum.line_ends += ffwd_count_bits((uint32_t)_mm256_movemask_epi8(ends));
        sum.continuations += ffwd_count_bits((uint32_t)_mm256_movemask_epi8(continuing));
    }
    return sum;
}

#endif
