/* Keeps a table that crosses any gap in one load, and hands groups of levels to the kernel. */
#include "engines/daggers/side_by_side.h"

#include "kernels/daggers.h"

enum {
    MANY_JUMPS = 8,      /* with fewer, the processor overlaps levels by itself */
    WIDEST_GAP = 1 << 16 /* bounds what one shield can cost the table */
};

static void fill_table(struct ffwd_jump_table table, uint32_t length) {
    uint32_t next = length;
    for (uint32_t word = length / 64 + 1; word-- > 0;) {
        table.after_word[word] = next;
        if (table.bits[word]) next = word * 64 + ffwd_lowest_bit(table.bits[word]);
    }
}

/* If a new shield is the first in its word, it is what follows the gap before that word. */
static void update_table(struct ffwd_jump_table table, uint32_t left) {
    uint32_t word = left / 64;
    if (ffwd_bits_below(table.bits[word], left % 64)) return;
    while (word-- > 0 && table.after_word[word] > left) table.after_word[word] = left;
}

uint32_t ffwd_run_side_by_side(struct ffwd_game game, struct ffwd_stretch stretch) {
    uint32_t level = stretch.from;
    uint32_t end = FFWD_MIN(stretch.end, game.length / MANY_JUMPS);
    if (level + FFWD_LEVELS_IN_FLIGHT > end || stretch.widest_gap > WIDEST_GAP) return level;
    struct ffwd_jump_table table = {stretch.track.shields.tier[0], stretch.spare};
    fill_table(table, game.length);
    for (; level + FFWD_LEVELS_IN_FLIGHT <= end; level += FFWD_LEVELS_IN_FLIGHT) {
        uint32_t fresh[FFWD_LEVELS_IN_FLIGHT];
        for (uint32_t i = 0; i < FFWD_LEVELS_IN_FLIGHT; i++) {
            fresh[i] = game.length - game.shield[level + i];
            __builtin_prefetch(&table.bits[fresh[i] / 64]);
        }
        ffwd_for_daggers()->run_levels(table, game.length, level + 1, fresh, game.seconds + level);
        for (uint32_t i = 0; i < FFWD_LEVELS_IN_FLIGHT; i++)
            ffwd_bit_tree_insert(&stretch.track.shields, fresh[i]);
        for (uint32_t i = 0; i < FFWD_LEVELS_IN_FLIGHT; i++) update_table(table, fresh[i]);
    }
    return level;
}
