/* The orbits of a key.
 *
 * Orbit i is what key entry i takes, round after round. The naturals fall into consecutive
 * windows, each with one element of every orbit that has begun, and a round moves an orbit on by
 * one window. Orbits keep their order within windows for ever. */
#ifndef FFWD_ENGINES_SHUFFLER_ORBITS_H
#define FFWD_ENGINES_SHUFFLER_ORBITS_H

#include "engines/structures/count_tree.h"
#include "kernels/shuffler.h"

enum { FFWD_LEAST_ORBITS = 1 << 15 }; /* that are worth a part of their own */

FFWD_INLINE uint32_t ffwd_blocks_of(uint32_t count) {
    return (count + FFWD_FANOUT - 1) / FFWD_FANOUT;
}

/* Requires a valid key. False if memory runs out. */
bool ffwd_orbits_init(struct ffwd_orbits *orbits, const int64_t *key, uint32_t count,
                      struct ffwd_arena *arena, int workers);

#endif
