/* Sieves the ages: each conductor, from the last to the first, joins the tie at each of their
 * entries. Whoever is in a tie by then has a higher id, and so comes behind. Distinct paces make
 * that at most oldest * (1 + 1/2 + ... + 1/count) + count steps. */
#include "engines/conductors/ties.h"

#include "engines/conductors/crowds.h"
#include "os/parallel.h"

enum { SEGMENT = 13 << 18 }; /* ages that are sieved together, and so must share the cache */

void ffwd_ties_init(struct ffwd_ties *ties, const struct ffwd_crew *crew,
                    struct ffwd_last_entry *entry, bool may_have_crowds) {
    struct ffwd_sieve empty = {crew->pace, entry, crew->count, NULL, NULL};
    ties->crew = crew;
    ties->sieve = empty;
    ties->may_have_crowds = may_have_crowds;
}

/* The largest array comes first, so that the others can share its huge page. */
void ffwd_ties_reserve(struct ffwd_ties *ties, uint32_t oldest, struct ffwd_arena *arena) {
    size_t groups = oldest / FFWD_AGES_IN_GROUP + 1;
    ties->sieve.excess = FFWD_TAKE(arena, uint32_t, groups * FFWD_AGES_IN_GROUP);
    ties->sieve.size = FFWD_TAKE(arena, uint8_t, groups * FFWD_AGES_IN_GROUP);
    ties->younger_groups = FFWD_TAKE(arena, int64_t, groups + 1);
    ties->younger_in_group = ties->sieve.excess;
}

/* Each thread has a range of the ages. */
static void sieve_segments(void *context, struct ffwd_part part) {
    const struct ffwd_ties *ties = (const struct ffwd_ties *)context;
    size_t from = ffwd_part_start(part, ties->groups) * FFWD_AGES_IN_GROUP;
    size_t ages = ffwd_part_end(part, ties->groups) * FFWD_AGES_IN_GROUP - from;
    struct ffwd_part segment = {0, (int)((ages + SEGMENT - 1) / SEGMENT)};
    for (; segment.number < segment.count; segment.number++)
        ffwd_for_conductors()->sieve(&ties->sieve,
                                     (uint32_t)(from + ffwd_part_start(segment, ages)),
                                     (uint32_t)(from + ffwd_part_end(segment, ages)));
}

bool ffwd_sieve_ties(struct ffwd_ties *ties, uint32_t oldest, struct ffwd_arena *arena) {
    if (!ties->sieve.size) ffwd_ties_reserve(ties, oldest, arena);
    if (arena->failed) return false;
    ties->groups = oldest / FFWD_AGES_IN_GROUP + 1;
    struct ffwd_crowds crowds = {ties->crew, ties->groups * FFWD_AGES_IN_GROUP - 1, 0, NULL};
    if (ties->may_have_crowds && !ffwd_set_crowds_aside(&crowds, &ties->sieve, arena)) return false;
    ffwd_parallel_for(ties->crew->parts, sieve_segments, ties);
    return !ties->may_have_crowds || ffwd_add_crowds(&crowds, &ties->sieve, arena);
}

static void sum_within_groups(void *context, struct ffwd_part part) {
    const struct ffwd_ties ties = *(const struct ffwd_ties *)context;
    size_t end = ffwd_part_end(part, ties.groups);
    for (size_t group = ffwd_part_start(part, ties.groups); group < end; group++) {
        uint32_t younger = 0;
        size_t first = group * FFWD_AGES_IN_GROUP;
        for (size_t age = first; age < first + FFWD_AGES_IN_GROUP; age++) {
            uint32_t size = ties.sieve.size[age];
            if (FFWD_RARELY(size >= FFWD_NEARLY_FULL)) size += ties.sieve.excess[age];
            ties.younger_in_group[age] = younger;
            younger += size;
        }
        ties.younger_groups[group + 1] = younger;
    }
}

void ffwd_sum_ties(struct ffwd_ties *ties) {
    ffwd_parallel_for(ties->crew->parts, sum_within_groups, ties);
    for (size_t group = 0; group < ties->groups; group++)
        ties->younger_groups[group + 1] += ties->younger_groups[group];
}
