/* Equal paces. A crowd is many conductors with one pace, fast enough that sieving each of them
 * would cost too much. The sieve takes just their last entries, and the rest are counted here. */
#ifndef FFWD_ENGINES_CONDUCTORS_CROWDS_H
#define FFWD_ENGINES_CONDUCTORS_CROWDS_H

#include "base/arena.h"
#include "engines/conductors/ending.h"

/* It lives in the memory of a conductor's answer. */
struct __attribute__((may_alias)) ffwd_last_entry {
    uint32_t age;
    uint32_t behind; /* the entries of that age by conductors with higher ids */
};

struct ffwd_sieve {
    const uint32_t *pace;
    struct ffwd_last_entry *entry; /* of conductor i */
    int64_t *size;                 /* of the tie at age i */
};

struct ffwd_crowds {
    const struct ffwd_crew *crew;
    uint32_t oldest;            /* of the ages that are sieved */
    uint32_t slowest;           /* of the paces that may be a crowd's; 0 if there is none */
    struct ffwd_crowd *of_pace; /* up to that pace */
};

/* Both of these are false if memory runs out. */

/* Needs the crew and `oldest`. For the sieve, a crowd's pace becomes longer than any age. */
bool ffwd_set_crowds_aside(struct ffwd_crowds *crowds, struct ffwd_sieve *sieve,
                           struct ffwd_arena *arena);
/* Adds the entries that the sieve left out: to the size of each tie, and behind each last entry. */
bool ffwd_add_crowds(const struct ffwd_crowds *crowds, const struct ffwd_sieve *sieve,
                     struct ffwd_arena *arena);

#endif
