/* Equal paces. A crowd is many conductors with one pace, fast enough that sieving each of them
 * would cost too much. The sieve takes just their last entries, and the rest are counted here. */
#ifndef FFWD_ENGINES_CONDUCTORS_CROWDS_H
#define FFWD_ENGINES_CONDUCTORS_CROWDS_H

#include "base/arena.h"
#include "engines/conductors/crew.h"

struct ffwd_crowds {
    const struct ffwd_crew *crew;
    const uint32_t *age;
    uint32_t oldest;
    uint32_t slowest;            /* of the paces that may be a crowd's; 0 if there is none */
    struct ffwd_crowd *of_pace;  /* up to that pace */
    const uint32_t *sieved_pace; /* each conductor's pace, or for a crowd one past the window */
};

/* Both are false if memory runs out. */
bool ffwd_crowds_find(struct ffwd_crowds *crowds, const struct ffwd_crew *crew, const uint32_t *age,
                      uint32_t oldest, struct ffwd_arena *arena);
/* Adds the entries that the sieve left out: to the size of each tie, and behind each last entry. */
bool ffwd_crowds_count(const struct ffwd_crowds *crowds, uint32_t *size, uint32_t *behind,
                       struct ffwd_arena *arena);

#endif
