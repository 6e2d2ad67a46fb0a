#include "lib/conductors/crew.h"

#include "lib/bits.h"
#include "lib/check.h"

enum { BUCKETS = 1024 };

/* Four sums, so that the divisions overlap. */
static double entry_rate(const uint32_t *pace, size_t count) {
    double sum[4] = {0, 0, 0, 0};
    size_t i = 0;
    for (; i + 4 <= count; i += 4)
        for (size_t lane = 0; lane < 4; lane++) sum[lane] += 1.0 / (int32_t)pace[i + lane];
    for (; i < count; i++) sum[0] += 1.0 / pace[i];
    return sum[0] + sum[1] + sum[2] + sum[3];
}

ffwd_status ffwd_crew_init(struct ffwd_crew *crew, int64_t compartments, const uint32_t *pace,
                           size_t count, ffwd_error *error) {
    FFWD_TRY(ffwd_check_range("the number of compartments", compartments, 1,
                              FFWD_CONDUCTORS_MAX_COMPARTMENTS, error));
    FFWD_TRY(ffwd_check_range("the number of conductors", (int64_t)count, 1,
                              FFWD_MIN(compartments, FFWD_CONDUCTORS_MAX_COUNT), error));
    FFWD_TRY(FFWD_CHECK_GIVEN(pace, error));
    FFWD_TRY(
        ffwd_check_positive("pace", pace, count, FFWD_CONDUCTORS_MAX_PACE, &crew->slowest, error));
    crew->pace = pace;
    crew->count = count;
    crew->rate = entry_rate(pace, count);
    crew->vectors = ffwd_cpu_has_vectors();
    return FFWD_OK;
}

static int64_t count_entries_portable(const uint32_t *pace, size_t count, int64_t time,
                                      uint32_t *wait) {
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t entries = ((uint64_t)time + pace[i] - 1) / pace[i];
        if (wait) wait[i] = (uint32_t)(entries * pace[i] - (uint64_t)time);
        total += entries;
    }
    return (int64_t)total;
}

#if FFWD_HAS_AVX2
/* Below 2^51 doubles are exact here, however they round: a quotient that is not whole is at
 * least 1 / pace from a whole number, which is more than its last place. */
FFWD_AVX2 static int64_t count_entries_avx2(const uint32_t *pace, size_t count, int64_t time,
                                            uint32_t *wait) {
    __m256d moment = _mm256_set1_pd((double)time);
    __m256d unit_place = _mm256_set1_pd((double)(INT64_C(1) << 52));
    __m256i total = _mm256_setzero_si256();
    size_t i = 0;
    for (; time < INT64_C(1) << 51 && i + 4 <= count; i += 4) {
        __m256d paces = _mm256_cvtepi32_pd(_mm_loadu_si128((const __m128i *)(pace + i)));
        __m256d entries = _mm256_ceil_pd(_mm256_div_pd(moment, paces));
        __m256d waits = _mm256_sub_pd(_mm256_mul_pd(entries, paces), moment);
        if (wait) _mm_storeu_si128((__m128i *)(wait + i), _mm256_cvttpd_epi32(waits));
        __m256d as_integer = _mm256_xor_pd(_mm256_add_pd(entries, unit_place), unit_place);
        total = _mm256_add_epi64(total, _mm256_castpd_si256(as_integer));
    }
    return total[0] + total[1] + total[2] + total[3] +
           count_entries_portable(pace + i, count - i, time, wait ? wait + i : NULL);
}
#endif

int64_t ffwd_crew_entries_before(const struct ffwd_crew *crew, int64_t time, uint32_t *wait) {
    return FFWD_TWIN(crew->vectors, count_entries)(crew->pace, crew->count, time, wait);
}

/* A moment, and which of the entries from then on is the one sought (1 for the first). */
struct approach {
    int64_t time;
    int64_t missing;
};

/* Finds a moment with 1 <= missing <= 4 * count + 2. Any span d holds d * rate entries, give or
 * take `count`, so a step aimed `count` short lands in range unless rounding spoils it; the next
 * step is then far smaller. To land closer, the first bets on the usual surplus, count / 2. */
static struct approach approach_entry(const struct ffwd_crew *crew, int64_t compartment,
                                      uint32_t *wait) {
    int64_t count = (int64_t)crew->count;
    struct approach at = {0, compartment};
    int64_t margin = count / 2 + count / 64 + 1;
    do {
        at.time += (int64_t)((double)(at.missing - margin) / crew->rate) - 1;
        at.time = FFWD_MAX(at.time, 0);
        at.missing = compartment - ffwd_crew_entries_before(crew, at.time, wait);
        margin = count + 1;
    } while (at.missing < 1 || at.missing > 4 * count + 2);
    return at;
}

/* Counts the entries of the next `span` time units in buckets of 2^shift units. */
static void bucket_entries(const struct ffwd_crew *crew, const uint32_t *wait, uint32_t span,
                           int shift, uint32_t *bucket) {
    const uint32_t *pace = crew->pace;
    memset(bucket, 0, BUCKETS * sizeof *bucket);
    for (size_t i = 0, count = crew->count; i < count; i++)
        for (uint32_t at = wait[i]; FFWD_RARELY(at < span); at += pace[i]) bucket[at >> shift]++;
}

static void pass_time(const struct ffwd_crew *crew, uint32_t *wait, uint32_t span) {
    const uint32_t *pace = crew->pace;
    for (size_t i = 0, count = crew->count; i < count; i++) {
        uint32_t at = wait[i];
        while (FFWD_RARELY(at < span)) at += pace[i];
        wait[i] = at - span;
    }
}

/* Moves on to the very moment of the entry, by a radix select. Every span holds O(count)
 * entries; the first is a guess, the next is sure, and at most three more narrow it. */
static struct approach reach_entry(const struct ffwd_crew *crew, struct approach at,
                                   uint32_t *wait) {
    uint32_t span = (uint32_t)(1.5 * (double)at.missing / crew->rate) + 1;
    for (;;) {
        int shift = 0;
        while ((span - 1) >> shift >= BUCKETS) shift++;
        uint32_t bucket[BUCKETS];
        bucket_entries(crew, wait, span, shift, bucket);
        uint32_t passed = 0;
        for (; passed < span && bucket[passed >> shift] < at.missing; passed += 1U << shift)
            at.missing -= bucket[passed >> shift];
        bool found = passed < span;
        if (!found) passed = span;
        pass_time(crew, wait, passed);
        at.time += passed;
        if (found && shift == 0) return at;
        span = found ? 1U << shift
                     : (uint32_t)((double)(at.missing + (int64_t)crew->count) / crew->rate) + 2;
    }
}

static size_t member_of_tie(const uint32_t *wait, int64_t place) {
    size_t conductor = 0;
    while ((place -= wait[conductor] == 0) > 0) conductor++;
    return conductor;
}

ffwd_status ffwd_crew_find(const struct ffwd_crew *crew, int64_t compartment, uint32_t *wait,
                           struct ffwd_entry *entry, ffwd_error *error) {
    /* The estimate rules out only what is far too late to fit; the exact time decides the rest. */
    if ((double)compartment / crew->rate < 2.0 * (double)FFWD_CONDUCTORS_MAX_TIME) {
        struct approach at = reach_entry(crew, approach_entry(crew, compartment, wait), wait);
        entry->time = at.time;
        entry->conductor = member_of_tie(wait, at.missing);
        if (at.time <= FFWD_CONDUCTORS_MAX_TIME) return FFWD_OK;
    }
    return FFWD_FAIL(error, FFWD_INVALID, FFWD_NO_INDEX,
                     "compartment %" PRId64 " is entered after time %" PRId64
                     ", the limit of the clock",
                     compartment, FFWD_CONDUCTORS_MAX_TIME);
}
