/* The orbits of a key.
 *
 * Orbit i is what key entry i takes, round after round. The naturals fall into consecutive
 * windows, each with one element of every orbit that has begun, and a round moves an orbit on by
 * one window. Orbits keep their order within windows for ever. */
#ifndef FFWD_LIB_SHUFFLER_ORBITS_H
#define FFWD_LIB_SHUFFLER_ORBITS_H

#include "lib/count_tree.h"

/* Arrays of orbits are padded to a whole number of blocks. */
enum { FFWD_ORBIT_BLOCK = 16 };

struct ffwd_orbits {
    uint32_t count;
    int64_t *born;                 /* the window that holds key[i]; INT64_MAX in the padding */
    uint32_t *offset;              /* where in that window key[i] is */
    uint32_t *place;               /* where orbit i is in a window once every orbit has begun */
    struct ffwd_count_tree places; /* left empty, for the caller to use */
};

FFWD_INLINE uint32_t ffwd_orbit_blocks(uint32_t count) {
    return (count + FFWD_ORBIT_BLOCK - 1) / FFWD_ORBIT_BLOCK;
}

size_t ffwd_orbits_room(uint32_t count);
/* Requires a valid key. */
void ffwd_orbits_init(struct ffwd_orbits *orbits, const int64_t *key, uint32_t count,
                      struct ffwd_arena *arena, bool vectors);

#endif
