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

#include "kernels/shuffler.h"

enum { FFWD_LEAST_ORBITS = 1 << 14 }; /* or queries, that are worth a thread */

/* Puts the window of each birth in its word, and says where in that window each key entry is. The
 * words may be the array of the key. */
void ffwd_find_births(struct ffwd_orbits *orbits, const int64_t *key, uint32_t *offset);
/* The shift that leaves room for the places in those words, or 0 if the windows are too late. */
int ffwd_shift_for_places(const struct ffwd_orbits *orbits);

/* The numbers that ffwd_find_places works in. The first `count` of them are the offsets. */
size_t ffwd_room_for_places(uint32_t count);
/* Adds its place to each birth, whose word so far is its window. */
void ffwd_find_places(const struct ffwd_orbits *orbits, uint32_t *room, int workers);

#endif
