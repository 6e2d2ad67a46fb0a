/* Finds an entry without bisection: estimate its time, count the entries before the estimate
 * exactly, and select among the few that follow. The estimate never decides an answer. */
#include "engines/conductors/crew.h"

#include "os/parallel.h"

enum {
    LEAST_CREW = 1 << 15, /* conductors that are worth a thread */
    BUCKETS = 1 << 10
};

struct search {
    const struct ffwd_crew *crew;
    int64_t moment;  /* shortly before the entry */
    uint32_t delay;  /* from that moment; the entry is no earlier */
    int64_t missing; /* which of the entries from then on it is, with 1 for the first */
    uint32_t span;   /* the time units from then on that are sorted into buckets, */
    int shift;       /* of 2^shift units each */
    int64_t entries[FFWD_MOST_PARTS];
    uint32_t bucket[FFWD_MOST_PARTS][BUCKETS];
};

static void approach_entry(struct search *search, int64_t compartment);
static void select_time(struct search *search);
static size_t select_from_tie(const struct search *search);

struct ffwd_entry ffwd_find_entry(const struct ffwd_crew *crew, int64_t compartment) {
    struct search search;
    search.crew = crew;
    approach_entry(&search, compartment);
    select_time(&search);
    struct ffwd_entry entry = {search.moment + search.delay, select_from_tie(&search)};
    return entry;
}

struct measuring {
    const struct ffwd_crew *crew;
    struct ffwd_speeds speeds[FFWD_MOST_PARTS];
};

static void measure_part(void *context, struct ffwd_part part) {
    struct measuring *measuring = (struct measuring *)context;
    size_t from = ffwd_part_start(part, measuring->crew->count);
    size_t end = ffwd_part_end(part, measuring->crew->count);
    measuring->speeds[part.number] =
        ffwd_for_conductors()->measure_speeds(measuring->crew->pace + from, end - from);
}

struct ffwd_crew ffwd_crew_of(const uint32_t *pace, size_t count, int workers) {
    struct ffwd_crew crew = {pace, count, {0, 0}, ffwd_parts_for(workers, count, LEAST_CREW)};
    struct measuring measuring = {&crew, {{0, 0}}};
    ffwd_parallel_for(crew.parts, measure_part, &measuring);
    for (int i = 0; i < crew.parts; i++) {
        crew.speeds.rate += measuring.speeds[i].rate;
        crew.speeds.slowest = FFWD_MAX(crew.speeds.slowest, measuring.speeds[i].slowest);
    }
    return crew;
}

int64_t ffwd_entries_before(const struct ffwd_crew *crew, size_t from, size_t end, int64_t time) {
    uint32_t wait[FFWD_GROUP];
    int64_t entries = 0;
    for (; from < end; from += FFWD_GROUP) {
        entries += ffwd_for_conductors()->count_entries(crew->pace + from,
                                                        ffwd_group_from(from, end), time, wait);
        entries = FFWD_MIN(entries, FFWD_PLENTY);
    }
    return entries;
}

/* The time that so many entries take, about, kept within the clock either way. */
/*@ assigns \nothing;
    ensures -FFWD_CLOCK_LIMIT <= \result <= FFWD_CLOCK_LIMIT; */
static int64_t estimate_time(int64_t entries, double rate) {
    double time = (double)entries / rate;
    if (time > (double)FFWD_CLOCK_LIMIT) return FFWD_CLOCK_LIMIT;
    return time < (double)-FFWD_CLOCK_LIMIT ? -FFWD_CLOCK_LIMIT : (int64_t)time;
}

/* No entry is later than its estimate, so only a very late one needs the exact count. */
bool ffwd_is_past_the_clock(const struct ffwd_crew *crew, int64_t compartment) {
    if (estimate_time(compartment, crew->speeds.rate) < FFWD_CLOCK_LIMIT / 2) return false;
    return ffwd_entries_before(crew, 0, crew->count, FFWD_CLOCK_LIMIT + 1) < compartment;
}

static void count_part(void *context, struct ffwd_part part) {
    struct search *search = (struct search *)context;
    size_t from = ffwd_part_start(part, search->crew->count);
    size_t end = ffwd_part_end(part, search->crew->count);
    search->entries[part.number] = ffwd_entries_before(search->crew, from, end, search->moment);
}

/* The entries before a time, up to FFWD_PLENTY. That becomes the search's moment. */
/*@ requires 0 <= time <= FFWD_CLOCK_LIMIT;
    assigns search->moment, search->entries[0 .. FFWD_MOST_PARTS - 1];
    ensures search->moment == time && \result == entries_before(time);
    ensures 0 <= \result <= FFWD_PLENTY; */
static int64_t count_before(struct search *search, int64_t time) {
    search->moment = time;
    ffwd_parallel_for(search->crew->parts, count_part, search);
    int64_t entries = 0;
    for (int i = 0; i < search->crew->parts; i++)
        entries = FFWD_MIN(entries + search->entries[i], FFWD_PLENTY);
    return entries;
}

/* Finds a moment with 1 <= missing <= 4 * count + 2. Any d time units hold d * rate entries, give
 * or take `count`, so a step aimed `count` short lands in that range unless rounding spoils it, and
 * the next step is then far smaller. The first step bets that, as is usual, half of the crew is
 * ahead of that average. */
/*@ requires \valid(search) && \valid_read(search->crew) && \separated(search, search->crew);
    requires 1 <= search->crew->count <= 10000000 && 1 <= compartment <= 1000000000000000000;
    ensures 0 <= search->moment <= FFWD_CLOCK_LIMIT && search->delay == 0;
    ensures search->missing == compartment - entries_before(search->moment);
    ensures 1 <= search->missing <= 4 * \old(search->crew->count) + 2; */
static void approach_entry(struct search *search, int64_t compartment) {
    int64_t count = (int64_t)search->crew->count;
    double rate = search->crew->speeds.rate;
    int64_t margin = count / 2 + FFWD_MIN(count / 1024 + 512, count / 2) + 1;
    int64_t time = 0;
    int64_t missing = compartment;
    /*@ loop invariant 0 <= time <= FFWD_CLOCK_LIMIT && 0 <= margin <= count + 1;
        loop invariant -FFWD_PLENTY <= missing <= compartment;
        loop assigns time, missing, margin;
        loop assigns search->moment, search->entries[0 .. FFWD_MOST_PARTS - 1]; */
    do {
        time += estimate_time(missing - margin, rate) - 1;
        time = FFWD_MIN(FFWD_MAX(time, 0), FFWD_CLOCK_LIMIT);
        missing = compartment - count_before(search, time);
        margin = count + 1;
    } while (missing < 1 || missing > 4 * count + 2);
    search->delay = 0;
    search->missing = missing;
}

static void bucket_entries(void *context, struct ffwd_part part) {
    struct search *search = (struct search *)context;
    const uint32_t span = search->span;
    uint32_t *bucket = search->bucket[part.number];
    memset(bucket, 0, BUCKETS * sizeof *bucket);
    size_t end = ffwd_part_end(part, search->crew->count);
    for (size_t from = ffwd_part_start(part, search->crew->count); from < end; from += FFWD_GROUP) {
        const uint32_t *pace = search->crew->pace + from;
        uint32_t wait[FFWD_GROUP];
        size_t count = ffwd_group_from(from, end);
        ffwd_for_conductors()->count_entries(pace, count, search->moment + search->delay, wait);
        for (size_t i = 0; i < count; i++) {
            if (!FFWD_RARELY(wait[i] < span)) continue;
            for (uint32_t time = wait[i]; time < span; time += pace[i])
                bucket[time >> search->shift]++;
        }
    }
}

/* Moves the delay past the buckets that end before the entry. False if all of them do. */
static bool pass_buckets(struct search *search) {
    for (uint32_t passed = 0; passed < search->span; passed += 1U << search->shift) {
        int64_t entries = 0;
        for (int i = 0; i < search->crew->parts; i++)
            entries += search->bucket[i][passed >> search->shift];
        if (entries >= search->missing) {
            search->delay += passed;
            return true;
        }
        search->missing -= entries;
    }
    search->delay += search->span;
    return false;
}

/* Moves the delay on to the very time of the entry, by a radix select. Every span holds O(count)
 * entries. The first is a guess, with half as much again to spare. If that was too short the next
 * is sure, and at most three more narrow it down. */
static void select_time(struct search *search) {
    const struct ffwd_crew *crew = search->crew;
    int64_t entries = search->missing + search->missing / 2;
    search->span = (uint32_t)estimate_time(entries, crew->speeds.rate) + 1;
    for (;;) {
        search->shift = 0;
        while ((search->span - 1) >> search->shift >= BUCKETS) search->shift++;
        ffwd_parallel_for(crew->parts, bucket_entries, search);
        bool is_in_span = pass_buckets(search);
        if (is_in_span && search->shift == 0) return;
        entries = search->missing + (int64_t)crew->count;
        search->span = is_in_span ? 1U << search->shift
                                  : (uint32_t)estimate_time(entries, crew->speeds.rate) + 2;
    }
}

/* Those who enter at one time go in the order of their ids. */
static size_t select_from_tie(const struct search *search) {
    const struct ffwd_crew *crew = search->crew;
    int64_t missing = search->missing;
    for (size_t from = 0;; from += FFWD_GROUP) {
        uint32_t wait[FFWD_GROUP];
        size_t count = ffwd_group_from(from, crew->count);
        ffwd_for_conductors()->count_entries(crew->pace + from, count,
                                             search->moment + search->delay, wait);
        uint32_t entering = 0;
        for (size_t i = 0; i < count; i++) entering += wait[i] == 0;
        for (size_t i = 0; entering >= missing && i < count; i++)
            if (wait[i] == 0 && --missing == 0) return from + i;
        missing -= entering;
    }
}
