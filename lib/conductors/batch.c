/* Every conductor's last compartment: n, less the entries that come after their last one.
 *
 * An entry's `age` is how long before the end (the entry into compartment n) it comes. */
#include "lib/arena.h"
#include "lib/bits.h"
#include "lib/check.h"
#include "lib/conductors/crew.h"

/* 16 bits hold any tie after time 0: distinct paces that divide a time within the clock limit
 * number at most 64,512. The count for time 0 may wrap, and is never used. */
typedef uint16_t tie_size;

enum { FETCHED_AHEAD = 8 };

/* Turns each wait from the end into the age of that conductor's last entry. Returns the oldest. */
static uint32_t age_last_entries(const struct ffwd_crew *crew, struct ffwd_entry end,
                                 uint32_t *age) {
    uint32_t oldest = 0;
    for (size_t i = 0, count = crew->count; i < count; i++) {
        bool enters_at_end = age[i] == 0 && i <= end.conductor;
        age[i] = enters_at_end ? 0 : crew->pace[i] - age[i];
        oldest = FFWD_MAX(oldest, age[i]);
    }
    return oldest;
}

/* Counts the entries of each age. Ids go from last to first, so the count that a conductor finds
 * at their last entry is the number who come after them in that tie. */
static void sieve_entries(const struct ffwd_crew *crew, const uint32_t *age, uint32_t oldest,
                          tie_size *tie, tie_size *behind) {
    for (size_t i = crew->count; i-- > 0;) {
        if (i >= FETCHED_AHEAD) __builtin_prefetch(&tie[age[i - FETCHED_AHEAD]]);
        size_t pace = crew->pace[i];
        behind[i] = tie[age[i]];
        for (size_t at = age[i]; at <= oldest; at += pace) tie[at]++;
    }
}

static void count_younger_entries(const tie_size *tie, uint32_t oldest, uint32_t *younger) {
    uint32_t sum = 0;
    for (uint32_t age = 0; age <= oldest; age++) {
        younger[age] = sum;
        sum += tie[age];
    }
}

static ffwd_status number_last_entries(const struct ffwd_crew *crew, int64_t compartments,
                                       struct ffwd_arena *arena, int64_t *last, ffwd_error *error) {
    uint32_t *age = FFWD_TAKE(arena, uint32_t, crew->count);
    tie_size *behind = FFWD_TAKE(arena, tie_size, crew->count);
    tie_size *tie = FFWD_TAKE(arena, tie_size, crew->slowest + 1);
    uint32_t *younger = FFWD_TAKE(arena, uint32_t, crew->slowest + 1);

    struct ffwd_entry end;
    FFWD_TRY(ffwd_crew_find(crew, compartments, age, &end, error));
    uint32_t oldest = age_last_entries(crew, end, age);
    sieve_entries(crew, age, oldest, tie, behind);
    count_younger_entries(tie, oldest, younger);
    for (size_t i = 0, count = crew->count; i < count; i++) {
        bool never_moved = age[i] == end.time;
        last[i] = never_moved ? (int64_t)i + 1 : compartments - younger[age[i]] - behind[i];
    }
    return FFWD_OK;
}

ffwd_status ffwd_conductors_last(int64_t compartments, const uint32_t *pace, size_t count,
                                 int64_t *last, ffwd_error *error) {
    struct ffwd_crew crew;
    FFWD_TRY(ffwd_crew_init(&crew, compartments, pace, count, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(last, error));
    FFWD_TRY(ffwd_check_distinct("pace", pace, count, crew.slowest, error));

    struct ffwd_arena arena;
    size_t ages = crew.slowest + 1;
    if (!ffwd_arena_open(&arena, FFWD_ROOM(uint32_t, count) + FFWD_ROOM(tie_size, count) +
                                     FFWD_ROOM(tie_size, ages) + FFWD_ROOM(uint32_t, ages)))
        return FFWD_OUT_OF_MEMORY(error);
    ffwd_status status = number_last_entries(&crew, compartments, &arena, last, error);
    ffwd_arena_close(&arena);
    return status;
}
