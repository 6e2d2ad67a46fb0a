/* The quick way to the ties: sizes of 16 bits, counted by groups of conductors and in threads. */
#ifndef FFWD_ENGINES_CONDUCTORS_TIES_H
#define FFWD_ENGINES_CONDUCTORS_TIES_H

#include "base/arena.h"
#include "engines/conductors/ending.h"

enum { FFWD_AGES_IN_BLOCK = 256 };

struct ffwd_ties {
    uint32_t ages;    /* from 0, that may have a last entry, but not that of time 0 */
    uint16_t *behind; /* conductor i's last entry, in its tie */
    /* The entries of all the blocks before block i, and those of age i's own block that are younger
     * than it. The second first holds the size of each tie. */
    uint32_t *younger_blocks;
    uint16_t *younger_in_block;
};

/* Needs `ages`. False if too many paces are alike, or if memory runs out. */
bool ffwd_count_ties(struct ffwd_ties *ties, const struct ffwd_ending *ending,
                     struct ffwd_arena *arena);

FFWD_INLINE uint32_t ffwd_entries_younger(const struct ffwd_ties *ties, uint32_t age) {
    return ties->younger_blocks[age / FFWD_AGES_IN_BLOCK] + ties->younger_in_block[age];
}

#endif
