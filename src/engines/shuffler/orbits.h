/* The orbits of a key.
 *
 * Orbit i is what key entry i takes, round after round. The naturals fall into consecutive windows,
 * each with one element of every orbit that has been born, and a round moves an orbit on by one
 * window. Orbits keep their order within windows for ever. For the key 0, 3, 4:
 *
 *     window      0   1   2   3          4
 *     naturals    0   1   2   3  4  5    6  7  8        born   = 0, 3, 3
 *     orbits      0*  0   0   1* 2* 0    1  2  0        offset = 0, 0, 1
 *                                                       place  = 2, 0, 1 */
#ifndef FFWD_ENGINES_SHUFFLER_ORBITS_H
#define FFWD_ENGINES_SHUFFLER_ORBITS_H

#include "engines/structures/count_tree.h"
#include "kernels/shuffler.h"
#include "os/parallel.h"

enum { FFWD_LEAST_ORBITS = 1 << 14 }; /* or queries, that are worth a thread */

FFWD_INLINE uint32_t ffwd_blocks_of(uint32_t count) {
    return (count + FFWD_FANOUT - 1) / FFWD_FANOUT;
}

/* What it takes to put the orbits in order. */
struct ffwd_placing {
    struct ffwd_orbits orbits;
    const uint32_t *offset;
    int parts;
    struct ffwd_count_tree free_places[FFWD_MOST_PARTS];
};

/* Makes room for the places, and for `born` unless the orbits have that. The arena tells whether
 * memory ran out. */
void ffwd_orbits_init(struct ffwd_orbits *orbits, struct ffwd_placing *placing, int workers,
                      struct ffwd_arena *arena);
/* Fills in `born`, which may be the array of the key, and where in that window each key entry is.
 */
void ffwd_find_births(struct ffwd_orbits *orbits, const int64_t *key, uint32_t *offset);
void ffwd_find_places(struct ffwd_placing *placing, const uint32_t *offset);

#endif
