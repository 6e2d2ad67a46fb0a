/* Finds who enters a given compartment, and when. */
#include "engines/conductors/crew.h"

#include "os/parallel.h"

enum { BUCKET_BITS = 10, BUCKETS = 1 << BUCKET_BITS };

/* A moment, and which of the entries from then on is the one sought (1 for the first). */
struct approach {
    const struct ffwd_crew *crew;
    uint32_t *wait;
    int64_t time;
    int64_t missing;
    uint32_t span; /* of the time units that the next pass looks at, in buckets of 2^shift */
    int shift;
    int64_t entries[FFWD_MOST_PARTS];
    uint32_t bucket[FFWD_MOST_PARTS][BUCKETS];
};

struct ffwd_crew ffwd_crew_of(const uint32_t *pace, size_t count, int workers) {
    struct ffwd_crew crew = {pace, count, ffwd_for_conductors()->entry_rate(pace, count),
                             ffwd_parts_for(workers, count, FFWD_LEAST_CREW)};
    return crew;
}

static void count_before(void *context, struct ffwd_part part) {
    struct approach *at = (struct approach *)context;
    size_t from = ffwd_part_start(part, at->crew->count);
    at->entries[part.number] = ffwd_for_conductors()->count_entries(
        at->crew->pace + from, ffwd_part_end(part, at->crew->count) - from, at->time,
        at->wait + from);
}

/* The time that so many entries take, about, kept within the clock either way. */
/*@ assigns \nothing;
    ensures -FFWD_CLOCK_LIMIT <= \result <= FFWD_CLOCK_LIMIT; */
static int64_t estimate_time(int64_t entries, double rate) {
    double time = (double)entries / rate;
    if (time > (double)FFWD_CLOCK_LIMIT) return FFWD_CLOCK_LIMIT;
    return time < (double)-FFWD_CLOCK_LIMIT ? -FFWD_CLOCK_LIMIT : (int64_t)time;
}

/* A moment on the clock that is about `margin` entries short of the one sought. */
/*@ requires 0 <= time <= FFWD_CLOCK_LIMIT && -FFWD_PLENTY <= missing <= FFWD_PLENTY;
    requires 0 <= margin <= 10000001;
    assigns \nothing;
    ensures 0 <= \result <= FFWD_CLOCK_LIMIT; */
static int64_t aim(int64_t time, int64_t missing, int64_t margin, double rate) {
    time += estimate_time(missing - margin, rate) - 1;
    return time < 0 ? 0 : FFWD_MIN(time, FFWD_CLOCK_LIMIT);
}

/* Finds a moment with 1 <= missing <= 4 * count + 2. Any span d holds d * rate entries, give or
 * take `count`, so a step aimed `count` short lands in range unless rounding spoils it; the next
 * step is then far smaller. To land closer, the first bets on the usual surplus, count / 2, and a
 * 64th more for its spread. */
static bool approach_entry(struct approach *at, int64_t compartment) {
    int64_t count = (int64_t)at->crew->count;
    at->time = 0;
    at->missing = compartment;
    for (int64_t margin = count / 2 + count / 64 + 1;; margin = count + 1) {
        at->time = aim(at->time, at->missing, margin, at->crew->rate);
        ffwd_parallel_for(at->crew->parts, count_before, at);
        at->missing = compartment;
        for (int i = 0; i < at->crew->parts; i++)
            at->missing = FFWD_MAX(at->missing - at->entries[i], -FFWD_PLENTY);
        if (at->time == FFWD_CLOCK_LIMIT && at->missing > count) return false;
        if (at->missing >= 1 && at->missing <= 4 * count + 2) return true;
    }
}

static void bucket_entries(void *context, struct ffwd_part part) {
    struct approach *at = (struct approach *)context;
    const uint32_t *pace = at->crew->pace;
    const uint32_t *wait = at->wait;
    uint32_t span = at->span;
    uint32_t *bucket = at->bucket[part.number];
    memset(bucket, 0, BUCKETS * sizeof *bucket);
    size_t end = ffwd_part_end(part, at->crew->count);
    for (size_t i = ffwd_part_start(part, at->crew->count); i < end; i++)
        for (uint32_t time = wait[i]; FFWD_RARELY(time < span); time += pace[i])
            bucket[time >> at->shift]++;
}

/* Passes the buckets that end before the entry sought, and returns their time. */
static uint32_t pass_buckets(struct approach *at) {
    for (uint32_t passed = 0; passed < at->span; passed += 1U << at->shift) {
        int64_t entries = 0;
        for (int i = 0; i < at->crew->parts; i++) entries += at->bucket[i][passed >> at->shift];
        if (entries >= at->missing) return passed;
        at->missing -= entries;
    }
    return at->span;
}

/* Moves on to the very moment of the entry, by a radix select. Every span holds O(count)
 * entries. The first is a guess, with half as much again to spare; the next is sure, and at most
 * three more narrow it. */
static void reach_entry(struct approach *at) {
    const struct ffwd_crew *crew = at->crew;
    at->span = (uint32_t)estimate_time(at->missing + at->missing / 2, crew->rate) + 1;
    for (;;) {
        for (at->shift = 0; (at->span - 1) >> at->shift >= BUCKETS;) at->shift++;
        ffwd_parallel_for(crew->parts, bucket_entries, at);
        uint32_t passed = pass_buckets(at);
        at->time += passed;
        if (passed > 0) ffwd_parallel_for(crew->parts, count_before, at);
        if (passed == at->span)
            at->span = (uint32_t)estimate_time(at->missing + (int64_t)crew->count, crew->rate) + 2;
        else if (at->shift > 0)
            at->span = 1U << at->shift;
        else
            return;
        if (at->time > FFWD_CLOCK_LIMIT) return;
    }
}

/* The conductor who has that place, from 1, among those who enter now. */
static size_t member_of_tie(const uint32_t *wait, int64_t place) {
    size_t conductor = 0;
    for (int64_t seen = wait[0] == 0; seen < place; seen += wait[conductor] == 0) conductor++;
    return conductor;
}

bool ffwd_crew_find(const struct ffwd_crew *crew, int64_t compartment, uint32_t *wait,
                    struct ffwd_entry *entry) {
    struct approach at;
    at.crew = crew;
    at.wait = wait;
    if (!approach_entry(&at, compartment)) return false;
    reach_entry(&at);
    if (at.time > FFWD_CLOCK_LIMIT) return false;
    entry->time = at.time;
    entry->conductor = member_of_tie(wait, at.missing);
    return true;
}
