#include "text/position.h"

#include "lib/bits.h"

struct tally {
    size_t line_ends;
    size_t continuations; /* UTF-8 bytes that begin no character */
};

static struct tally tally_portable(const char *text, size_t count) {
    uint32_t line_ends = 0;
    uint32_t continuations = 0;
    const char *before = text - 1;
    for (size_t i = 0; i < count; i++) {
        line_ends += (uint32_t)((text[i] == '\r') | ((text[i] == '\n') & (before[i] != '\r')));
        continuations += (text[i] & 0xc0) == 0x80;
    }
    struct tally tally = {line_ends, continuations};
    return tally;
}

#if FFWD_HAS_AVX2
FFWD_AVX2 static struct tally tally_avx2(const char *text, size_t count) {
    size_t whole = count - count % 32;
    struct tally tally = tally_portable(text + whole, count % 32);
    __m256i cr = _mm256_set1_epi8('\r');
    for (size_t i = 0; i < whole; i += 32) {
        __m256i bytes = _mm256_loadu_si256((const __m256i *)(text + i));
        __m256i before = _mm256_loadu_si256((const __m256i *)(text + i - 1));
        __m256i lone_lf = _mm256_andnot_si256(_mm256_cmpeq_epi8(before, cr),
                                              _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8('\n')));
        __m256i ends = _mm256_or_si256(lone_lf, _mm256_cmpeq_epi8(bytes, cr));
        __m256i continuing = _mm256_cmpgt_epi8(_mm256_set1_epi8(-64), bytes);
        tally.line_ends += ffwd_count_bits((uint32_t)_mm256_movemask_epi8(ends));
        tally.continuations += ffwd_count_bits((uint32_t)_mm256_movemask_epi8(continuing));
    }
    return tally;
}
#endif

struct position position_after(struct position start, const char *text, size_t count,
                               bool vectors) {
    struct tally tally = FFWD_TWIN(vectors, tally)(text, count);
    size_t line_start = count > 0 && text[0] == '\n';
    if (tally.line_ends > 0) {
        line_start = count;
        while (text[line_start - 1] != '\n' && text[line_start - 1] != '\r') line_start--;
        start.line += (int64_t)tally.line_ends;
        start.column = 1;
        tally = FFWD_TWIN(vectors, tally)(text + line_start, count - line_start);
    }
    start.column += (int64_t)(count - line_start - tally.continuations);
    return start;
}
