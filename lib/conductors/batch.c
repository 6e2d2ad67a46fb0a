/* Every conductor's last compartment: n, less the entries that come after their last one.
 *
 * An entry's `age` is how long before the end (the entry into compartment n) it comes. */
#include "lib/arena.h"
#include "lib/bits.h"
#include "lib/check.h"
#include "lib/conductors/crew.h"

/* The number of entries of each age. The sieve's writes are scattered, so it counts in bytes, to
 * stay in the cache; only a rare large tie fills its byte and goes on in `excess`. */
struct ties {
    uint8_t *size; /* twice as long as needed, so that fetching ahead needs no bound */
    uint32_t *excess;
};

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

/* Counts an entry, and returns how many of its age were counted before it. */
FFWD_INLINE uint32_t join_tie(struct ties ties, size_t age) {
    if (FFWD_RARELY(ties.size[age] == UINT8_MAX)) return UINT8_MAX + ties.excess[age]++;
    return ties.size[age]++;
}

/* Ids go from last to first, so those that a conductor's last entry finds in its tie are the ones
 * who come behind it. */
static void sieve_entries(const uint32_t *pace, const uint32_t *age, size_t count, uint32_t oldest,
                          struct ties ties, uint32_t *behind) {
    for (size_t i = count; i-- > 0;) {
        if (i >= FETCHED_AHEAD) {
            size_t soon = age[i - FETCHED_AHEAD];
            __builtin_prefetch(&ties.size[soon]);
            __builtin_prefetch(&ties.size[soon + pace[i - FETCHED_AHEAD]]);
        }
        size_t step = pace[i];
        size_t at = age[i];
        behind[i] = join_tie(ties, at);
        while ((at += step) <= oldest) join_tie(ties, at);
    }
}

/* Returns, in the memory of the excesses, the number of entries younger than each age. */
static const uint32_t *count_younger_entries(struct ties ties, uint32_t oldest) {
    uint32_t sum = 0;
    for (size_t age = 0; age <= oldest; age++) {
        uint32_t size = ties.size[age] + ties.excess[age];
        ties.excess[age] = sum;
        sum += size;
    }
    return ties.excess;
}

static ffwd_status number_last_entries(const struct ffwd_crew *crew, int64_t compartments,
                                       struct ffwd_arena *arena, int64_t *last, ffwd_error *error) {
    uint32_t *age = FFWD_TAKE(arena, uint32_t, crew->count);
    uint32_t *behind = FFWD_TAKE(arena, uint32_t, crew->count);
    struct ties ties;
    ties.size = FFWD_TAKE(arena, uint8_t, 2 * (crew->slowest + 1));
    ties.excess = FFWD_TAKE(arena, uint32_t, crew->slowest + 1);

    struct ffwd_entry end;
    FFWD_TRY(ffwd_crew_find(crew, compartments, age, &end, error));
    uint32_t oldest = age_last_entries(crew, end, age);
    sieve_entries(crew->pace, age, crew->count, oldest, ties, behind);
    const uint32_t *younger = count_younger_entries(ties, oldest);
    for (size_t i = 0, count = crew->count; i < count; i++)
        last[i] = compartments - younger[age[i]] - behind[i];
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
    if (!ffwd_arena_open(&arena, 2 * FFWD_ROOM(uint32_t, count) + FFWD_ROOM(uint8_t, 2 * ages) +
                                     FFWD_ROOM(uint32_t, ages)))
        return FFWD_OUT_OF_MEMORY(error);
    ffwd_status status = number_last_entries(&crew, compartments, &arena, last, error);
    ffwd_arena_close(&arena);
    return status;
}
