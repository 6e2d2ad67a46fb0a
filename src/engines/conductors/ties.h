/* The size of the tie at each age, and the number of entries that are younger than an age. */
#ifndef FFWD_ENGINES_CONDUCTORS_TIES_H
#define FFWD_ENGINES_CONDUCTORS_TIES_H

#include "base/arena.h"
#include "engines/conductors/crew.h"

enum { FFWD_AGES_IN_GROUP = 256 }; /* so few that their entries can be counted in 32 bits */

struct ffwd_ties {
    const struct ffwd_crew *crew;
    struct ffwd_sieve sieve;
    bool may_have_crowds;
    uint32_t groups;
    /* Once they are summed: the entries of all the groups before group i, and those of age i's own
     * group that are younger than it. The second takes the place of the sieve's excess. */
    int64_t *younger_groups;
    uint32_t *younger_in_group;
};

void ffwd_ties_init(struct ffwd_ties *ties, const struct ffwd_crew *crew,
                    struct ffwd_last_entry *entry, bool may_have_crowds);
/* Makes room in advance for the ages up to `oldest`. The arena tells whether memory ran out. */
void ffwd_ties_reserve(struct ffwd_ties *ties, uint32_t oldest, struct ffwd_arena *arena);
/* Given each last entry's age, finds the size of every tie, and how many are behind each last entry
 * in its own. False if memory runs out, as it cannot with room in advance and no crowds. */
bool ffwd_sieve_ties(struct ffwd_ties *ties, uint32_t oldest, struct ffwd_arena *arena);
void ffwd_sum_ties(struct ffwd_ties *ties);

FFWD_INLINE int64_t ffwd_entries_younger(const struct ffwd_ties *ties, uint32_t age) {
    return ties->younger_groups[age / FFWD_AGES_IN_GROUP] + ties->younger_in_group[age];
}

#endif
