/* The end is the entry into the last compartment, n. An entry's age is how long before the end it
 * comes, and the entries of one age are a tie. A conductor's last compartment is n, less the
 * entries that follow their last one: all the younger ones, and those behind it in its tie.
 *
 * With n = 10 and the paces 3, 5 and 6, the end is the first conductor's entry at time 12.
 *
 *     age            0  1  2  3  4  5  6
 *     who enters     1  -  2  1  -  -  1, 3
 *     younger ones   0  1  1  2  3  3  3
 *
 * The third conductor's last entry has the age 6 and nobody behind it, so it is into 10 - 3 - 0. */
#include "engines/conductors/last.h"

#include "engines/conductors/crowds.h"
#include "engines/conductors/ties.h"
#include "os/parallel.h"

struct numbering {
    const struct ffwd_crew *crew;
    int64_t compartments;
    struct ffwd_entry end;
    struct ffwd_moment near; /* its waits are in the array that then holds the last entries */
    uint32_t oldest[FFWD_MOST_PARTS];
    struct ffwd_ties ties;
    int64_t *last;
};

static bool make_room(struct numbering *all, struct ffwd_arena *arena);
static ffwd_task age_last_entries;
static uint32_t oldest_age(const struct numbering *all);
static ffwd_task hand_out_numbers;

bool ffwd_number_last_entries(const struct ffwd_crew *crew, int64_t compartments, int64_t *last,
                              struct ffwd_arena *arena) {
    struct numbering all;
    all.crew = crew;
    all.compartments = compartments;
    all.last = last;
    if (!make_room(&all, arena)) return false;

    all.end = ffwd_find_entry(crew, compartments, &all.near);
    ffwd_parallel_for(crew->parts, age_last_entries, &all);
    if (!ffwd_sieve_ties(&all.ties, oldest_age(&all), arena)) return false;
    ffwd_sum_ties(&all.ties);
    ffwd_parallel_for(crew->parts, hand_out_numbers, &all);
    return true;
}

/* A conductor's wait, last entry and answer each take the place of the one before. A failure must
 * leave the answers untouched, so all other memory is then taken first, for the oldest age that
 * there can be. Crowds need more later, and for a small crew that age may be far too much. */
static bool make_room(struct numbering *all, struct ffwd_arena *arena) {
    enum { SMALL_CREW = 1 << 14 };
    const struct ffwd_crew *crew = all->crew;
    int64_t duration = 2 * ffwd_estimate_time(all->compartments, crew->speeds.rate) + 2;
    uint32_t oldest = (uint32_t)FFWD_MIN(duration, (int64_t)crew->speeds.slowest);
    bool has_crowds = ffwd_may_have_crowds(crew, oldest);
    bool uses_answers = !has_crowds && crew->count > SMALL_CREW;
    all->near.wait = uses_answers ? all->last : FFWD_TAKE(arena, int64_t, crew->count);
    ffwd_ties_init(&all->ties, crew, (struct ffwd_last_entry *)all->near.wait, has_crowds);
    if (uses_answers) ffwd_ties_reserve(&all->ties, oldest, arena);
    return !arena->failed;
}

/* `wait` and `end` are counted from the same moment. One who would enter at the end's very time,
 * but after the taker of the last compartment, finds the train full. */
/*@ requires wait < pace <= 10000000 && end <= 1000000000;
    assigns \nothing;
    ensures is_last_age(\result, end, wait, pace, is_after_taker); */
FFWD_INLINE uint32_t age_of_last_entry(uint32_t end, uint32_t wait, uint32_t pace,
                                       bool is_after_taker) {
    /*@ assert is_entry_number(-1, wait - pace, wait, pace); */
    if (!FFWD_RARELY(wait <= end)) return pace - (wait - end);
    uint32_t age = (end - wait) % pace;
    /*@ assert is_entry_number((end - wait) / pace, end - age, wait, pace); */
    /*@ assert is_entry_number((end - wait) / pace - 1, end - age - pace, wait, pace); */
    return age == 0 && is_after_taker ? pace : age;
}

/* Does the conductors from .. stop - 1, and returns the oldest of their ages. */
/*@ requires from <= stop <= 10000000 && end <= 1000000000 && \valid(entry + (from .. stop - 1));
    requires \valid_read(pace + (from .. stop - 1)) && \valid_read(wait + (from .. stop - 1));
    requires \separated(entry + (from .. stop - 1), pace + (from .. stop - 1));
    requires \forall integer i; from <= i < stop ==> 0 <= wait[i] < pace[i] <= 10000000;
    ensures \forall integer i; from <= i < stop ==>
        entry[i].age <= \result &&
        is_last_age(entry[i].age, end, wait[i], pace[i], i > taker ? 1 : 0); */
static uint32_t age_entries(const uint32_t *pace, const int64_t *wait,
                            struct ffwd_last_entry *entry, size_t from, size_t stop, uint32_t end,
                            size_t taker) {
    uint32_t oldest = 0;
    /*@ loop invariant from <= i <= stop;
        loop invariant \forall integer j; from <= j < stop ==> pace[j] == \at(pace[j], Pre);
        loop invariant \forall integer j; from <= j < i ==>
            entry[j].age <= oldest &&
            is_last_age(entry[j].age, end, wait[j], pace[j], j > taker ? 1 : 0);
        loop assigns i, oldest, entry[from .. stop - 1].age; */
    for (size_t i = from; i < stop; i++) {
        uint32_t age = age_of_last_entry(end, (uint32_t)wait[i], pace[i], i > taker);
        entry[i].age = age;
        oldest = FFWD_MAX(oldest, age);
    }
    return oldest;
}

static void age_last_entries(void *context, struct ffwd_part part) {
    struct numbering *all = (struct numbering *)context;
    size_t count = all->crew->count;
    all->oldest[part.number] = age_entries(
        all->crew->pace, all->near.wait, all->ties.sieve.entry, ffwd_part_start(part, count),
        ffwd_part_end(part, count), (uint32_t)(all->end.time - all->near.time), all->end.conductor);
}

static uint32_t oldest_age(const struct numbering *all) {
    uint32_t oldest = 0;
    for (int i = 0; i < all->crew->parts; i++) oldest = FFWD_MAX(oldest, all->oldest[i]);
    return oldest;
}

static void hand_out_numbers(void *context, struct ffwd_part part) {
    enum { FETCHED_AHEAD = 24 };
    const struct numbering all = *(const struct numbering *)context;
    const struct ffwd_last_entry *entry = all.ties.sieve.entry;
    size_t stop = ffwd_part_end(part, all.crew->count);
    for (size_t i = ffwd_part_start(part, all.crew->count); i < stop; i++) {
        if (i + FETCHED_AHEAD < stop)
            __builtin_prefetch(&all.ties.younger_in_group[entry[i + FETCHED_AHEAD].age]);
        int64_t following = ffwd_entries_younger(&all.ties, entry[i].age) + entry[i].behind;
        all.last[i] = all.compartments - following;
    }
}
