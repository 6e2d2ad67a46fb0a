/* Where shields are dense, a jump loses only a few places, so it is known in advance about where it
 * lands. After three jumps, the periods 1000 to 1007 are all a little short of 3021, and one load
 * of the 256 places before that serves the eight of them. */
#include "engines/daggers/abreast.h"

#include "kernels/daggers.h"

uint32_t ffwd_jump_abreast(struct ffwd_game game, struct ffwd_track track, uint32_t from,
                           uint32_t end) {
    enum { FETCHED_AHEAD = 64 };
    const struct ffwd_daggers_kernels *kernels = ffwd_for_daggers();
    if (!kernels || from < FFWD_LEAST_PERIOD_ABREAST) return from;
    for (; from + FFWD_ABREAST <= end; from += FFWD_ABREAST) {
        uint32_t shield[FFWD_ABREAST]; /* since the answers may overwrite them */
        memcpy(shield, game.shield + from, sizeof shield);
        if (!kernels->run_abreast(track.shields.tier[0], game.length, from + 1, shield,
                                  game.seconds + from))
            break;
        bool is_near_the_end = from + FFWD_ABREAST + FETCHED_AHEAD > end;
        const uint32_t *later = is_near_the_end ? shield : game.shield + from + FETCHED_AHEAD;
        for (uint32_t i = 0; i < FFWD_ABREAST; i++) {
            ffwd_track_prefetch(&track, later[i]);
            ffwd_track_add(&track, shield[i]);
        }
    }
    return from;
}
