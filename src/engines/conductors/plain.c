/* A conductor's last compartment is the train's last, less the entries that follow their last one:
 * all the younger ones, and those behind it in its tie.
 *
 * Both come from a sieve of the ages. Each conductor, from the last to the first, joins the tie at
 * each of their entries. Whoever is in a tie by then has a higher id, and so comes behind. Distinct
 * paces make that at most oldest * (1 + 1/2 + ... + 1/count) + count steps. */
#include "engines/conductors/plain.h"

#include "engines/conductors/crowds.h"

/* Returns the oldest age. */
static uint32_t age_last_entries(const struct ffwd_ending *ending, struct ffwd_last_entry *entry) {
    uint32_t oldest = 0;
    for (size_t first = 0; first < ending->crew.count; first += FFWD_GROUP) {
        uint32_t age[FFWD_GROUP];
        size_t count = ffwd_group_from(first, ending->crew.count);
        ffwd_find_ages(ending, first, count, age);
        for (size_t i = 0; i < count; i++) {
            entry[first + i].age = age[i];
            oldest = FFWD_MAX(oldest, age[i]);
        }
    }
    return oldest;
}

static void sieve_in_order(struct ffwd_sieve sieve, size_t count, uint32_t oldest) {
    for (size_t i = count; i-- > 0;) {
        size_t pace = sieve.pace[i];
        sieve.entry[i].behind = (uint32_t)sieve.size[sieve.entry[i].age];
        for (size_t age = sieve.entry[i].age; age <= oldest; age += pace) sieve.size[age]++;
    }
}

/* Each size becomes the number of younger entries. */
static void sum_sizes(int64_t *size, uint32_t oldest) {
    int64_t younger = 0;
    for (size_t age = 0; age <= oldest; age++) {
        int64_t own = size[age];
        size[age] = younger;
        younger += own;
    }
}

const int64_t *ffwd_number_plainly(const struct ffwd_ending *ending, struct ffwd_arena *arena) {
    const struct ffwd_crew *crew = &ending->crew;
    int64_t *last = FFWD_TAKE(arena, int64_t, crew->count);
    if (!last) return NULL;
    struct ffwd_last_entry *entry = (struct ffwd_last_entry *)last;
    uint32_t oldest = age_last_entries(ending, entry);
    struct ffwd_sieve sieve = {crew->pace, entry, FFWD_TAKE(arena, int64_t, oldest + 1)};
    struct ffwd_crowds crowds = {crew, oldest, 0, NULL};
    if (!sieve.size || !ffwd_set_crowds_aside(&crowds, &sieve, arena)) return NULL;
    sieve_in_order(sieve, crew->count, oldest);
    if (!ffwd_add_crowds(&crowds, &sieve, arena)) return NULL;
    sum_sizes(sieve.size, oldest);
    for (size_t i = 0; i < crew->count; i++)
        last[i] = ending->compartments - sieve.size[entry[i].age] - entry[i].behind;
    return last;
}
