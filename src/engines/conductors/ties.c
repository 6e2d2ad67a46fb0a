/* Sieves the ages as plain.c does, but only the groups of 256 conductors go in order. Within one,
 * entries join their ties in any order, and most last entries find that theirs grew by just one.
 *
 * Say a tie at time 60 had the size 2, and has 4 after a group with the paces 4, 7 and 10. Then the
 * one of pace 4 divides 60 by the later paces, and finds 2 + 1 entries behind it.
 *
 * Equal paces can make that the rule, and can outgrow 16 bits. Both are noticed. */
#include "engines/conductors/ties.h"

#include "os/parallel.h"

#include <stdatomic.h>

enum {
    SEGMENT = 2560 << 10, /* ages that are sieved together, and so must share the cache */
    MOST_CROWDING = 3,    /* and so all the entries can be counted in 32 bits */
    /* Distinct paces need about FFWD_GROUP * ln count repairs. */
    USUAL_REPAIRS = 32 * FFWD_GROUP,
    CONDUCTORS_FOR_A_REPAIR = 16
};

struct counting {
    const struct ffwd_ending *ending;
    struct ffwd_ties ties;
    uint32_t blocks;
    int segments;
    atomic_int taken; /* segments */
    atomic_bool has_failed;
    int64_t older[FFWD_MOST_PARTS]; /* than all the ages: the entries of each part of the crew */
};

/* The processor does not foresee a walk that goes backwards by groups. */
FFWD_INLINE void fetch_group_before(const struct counting *all, size_t conductor) {
    enum { PACES_IN_LINE = 16 };
    if (conductor < FFWD_GROUP) return;
    for (size_t i = conductor - FFWD_GROUP; i < conductor; i += PACES_IN_LINE) {
        __builtin_prefetch(&all->ending->crew.pace[i]);
        __builtin_prefetch(&all->ties.behind[i]);
    }
}

/* Sieves the ages from .. end - 1 with the conductors first .. stop - 1, none of whom has an entry
 * that is younger than `youngest`. */
static bool sieve_conductors(const struct counting *all, uint32_t from, uint32_t end, size_t first,
                             size_t stop, uint32_t youngest) {
    from = FFWD_MAX(from, youngest);
    struct ffwd_segment segment = {all->ending->end.time - from, end - from,
                                   all->ties.younger_in_block + from, from - youngest};
    int64_t repairs_left = USUAL_REPAIRS + (int64_t)(stop - first) / CONDUCTORS_FOR_A_REPAIR;
    while (stop > first && repairs_left >= 0) {
        size_t count = ffwd_group_from(first, stop);
        stop -= count;
        fetch_group_before(all, stop);
        repairs_left -= ffwd_for_conductors()->sieve(segment, all->ending->crew.pace + stop,
                                                     (uint32_t)count, all->ties.behind + stop);
    }
    return repairs_left >= 0;
}

/* Turns the sizes of the ties into running totals. False if one outgrows 16 bits. */
static bool sum_blocks(struct ffwd_ties ties, size_t from, size_t end) {
    for (size_t block = from; block < end; block++) {
        uint16_t *size = ties.younger_in_block + block * FFWD_AGES_IN_BLOCK;
        uint32_t younger = 0;
#pragma GCC unroll 8
        for (size_t i = 0; i < FFWD_AGES_IN_BLOCK; i++) {
            uint32_t own = size[i];
            size[i] = (uint16_t)younger;
            younger += own;
        }
        if (younger > UINT16_MAX) return false;
        ties.younger_blocks[block + 1] = younger;
    }
    return true;
}

/* Those after the taker of the last compartment have no entry of age 0. */
static bool sieve_segment(const struct counting *all, struct ffwd_part segment) {
    size_t first_block = ffwd_part_start(segment, all->blocks);
    size_t end_block = ffwd_part_end(segment, all->blocks);
    uint32_t from = (uint32_t)first_block * FFWD_AGES_IN_BLOCK;
    uint32_t end = FFWD_MIN((uint32_t)end_block * FFWD_AGES_IN_BLOCK, all->ties.ages);
    size_t after_taker = all->ending->end.conductor + 1;
    return sieve_conductors(all, from, end, after_taker, all->ending->crew.count, 1) &&
           sieve_conductors(all, from, end, 0, after_taker, 0) &&
           sum_blocks(all->ties, first_block, end_block);
}

static void sieve_segments(void *context, struct ffwd_part part) {
    struct counting *all = (struct counting *)context;
    const struct ffwd_crew *crew = &all->ending->crew;
    struct ffwd_part segment = {0, all->segments};
    while (!all->has_failed && (segment.number = all->taken++) < segment.count)
        if (!sieve_segment(all, segment)) all->has_failed = true;
    all->older[part.number] = ffwd_entries_before(crew, ffwd_part_start(part, crew->count),
                                                  ffwd_part_end(part, crew->count),
                                                  all->ending->end.time - all->ties.ages + 1);
}

/* A size that wrapped round leaves the total short. */
static bool adds_up(const struct counting *all) {
    int64_t entries = all->ties.younger_blocks[all->blocks];
    for (int i = 0; i < all->ending->crew.parts; i++) entries += all->older[i];
    return entries == all->ending->compartments;
}

bool ffwd_count_ties(struct ffwd_ties *ties, const struct ffwd_ending *ending,
                     struct ffwd_arena *arena) {
    const struct ffwd_crew *crew = &ending->crew;
    if (ffwd_crowding(crew, ties->ages) > (double)MOST_CROWDING) return false;
    uint32_t blocks = (ties->ages + FFWD_AGES_IN_BLOCK - 1) / FFWD_AGES_IN_BLOCK;
    ties->younger_in_block = FFWD_TAKE(arena, uint16_t, blocks * FFWD_AGES_IN_BLOCK + 1);
    ties->behind = FFWD_TAKE(arena, uint16_t, crew->count);
    ties->younger_blocks = FFWD_TAKE(arena, uint32_t, blocks + 1);
    if (arena->failed) return false;

    int rounds = (int)ties->ages / SEGMENT / crew->parts + 1;
    struct counting all = {.ending = ending, .ties = *ties, .blocks = blocks};
    all.segments = FFWD_MIN(rounds * crew->parts, (int)blocks);
    ffwd_parallel_for(crew->parts, sieve_segments, &all);
    if (all.has_failed) return false;
    for (size_t block = 0; block < blocks; block++)
        ties->younger_blocks[block + 1] += ties->younger_blocks[block];
    return adds_up(&all);
}
