/* The size of the tie at each age, and the number of entries that are younger than an age. */
#ifndef FFWD_ENGINES_CONDUCTORS_TIES_H
#define FFWD_ENGINES_CONDUCTORS_TIES_H

#include "base/arena.h"
#include "base/bits.h"
#include "engines/conductors/crew.h"

enum { FFWD_AGES_IN_GROUP = 8 }; /* whose sizes are one word */

struct ffwd_ties {
    const struct ffwd_crew *crew;
    struct ffwd_sieve sieve;
    bool may_have_crowds;
    uint32_t groups;
    int64_t *younger; /* the entries that are younger than every age of group i */
};

/* Makes room for the ages up to `oldest`. The arena tells whether memory ran out. */
void ffwd_ties_init(struct ffwd_ties *ties, const struct ffwd_crew *crew,
                    struct ffwd_last_entry *entry, uint32_t oldest, struct ffwd_arena *arena);
/* Given each last entry's age, finds the size of every tie, and how many are behind each last entry
 * in its own. False if there are crowds and memory runs out. */
bool ffwd_sieve_ties(struct ffwd_ties *ties, uint32_t oldest, struct ffwd_arena *arena);
void ffwd_sum_ties(const struct ffwd_ties *ties);

/* The sum of the first `ages` sizes of a group. */
FFWD_INLINE int64_t ffwd_sum_in_group(const struct ffwd_sieve *sieve, uint32_t group,
                                      uint32_t ages) {
    const uint64_t even_bytes = UINT64_C(0x00ff00ff00ff00ff);
    uint32_t first = group * FFWD_AGES_IN_GROUP;
    uint64_t sizes;
    memcpy(&sizes, sieve->size + first, sizeof sizes);
    sizes = ffwd_little_endian(sizes);
    if (ages < FFWD_AGES_IN_GROUP) sizes = ffwd_bits_below(sizes, 8 * ages);
    uint64_t pairs = (sizes & even_bytes) + (sizes >> 8 & even_bytes);
    int64_t sum = (int64_t)(pairs * UINT64_C(0x0001000100010001) >> 48);
    uint64_t nearly_full = sizes & sizes << 1 & sizes << 2 & FFWD_EACH_BYTE(0x80);
    if (FFWD_RARELY(nearly_full))
        for (uint32_t age = first; age < first + ages; age++) sum += sieve->excess[age];
    return sum;
}

/* These two need the sums. */
FFWD_INLINE int64_t ffwd_entries_younger(const struct ffwd_ties *ties, uint32_t age) {
    uint32_t group = age / FFWD_AGES_IN_GROUP;
    return ties->younger[group] + ffwd_sum_in_group(&ties->sieve, group, age % FFWD_AGES_IN_GROUP);
}

FFWD_INLINE void ffwd_prefetch_ties(const struct ffwd_ties *ties, uint32_t age) {
    __builtin_prefetch(&ties->younger[age / FFWD_AGES_IN_GROUP]);
    __builtin_prefetch(&ties->sieve.size[age]);
}

#endif
