/* The inner loops of Daggers, compiled once for each back end. */
#ifndef FFWD_KERNELS_GENERIC_DAGGERS_H
#define FFWD_KERNELS_GENERIC_DAGGERS_H

#include "kernels/daggers.h"

FFWD_INLINE uint32_t furthest_shield(struct ffwd_jump_table table, uint32_t reach) {
    uint64_t bits = table.bits[reach / 64] >> reach % 64;
    return lowest_bit_or(bits, reach, table.after_word[reach / 64]);
}

/* A bit for each fresh shield in least .. end - 1. */
FFWD_INLINE uint32_t fresh_between(const uint32_t *fresh, uint32_t least, uint32_t end) {
    uint32_t between = 0;
    for (int level = 0; level < FFWD_LEVELS_IN_FLIGHT; level += LANES) {
        ints shield = load(fresh + level);
        ints inside = greater(each((int32_t)end), shield) & ~greater(each((int32_t)least), shield);
        between |= bit_for_each_true(inside) << level;
    }
    return between;
}

/* A later level is never behind an earlier one. So runs finish from the last to the first, and a
 * fresh shield matters only between the last one's reach and the first one's stop. */
static void run_levels(struct ffwd_jump_table table, uint32_t length, uint32_t period,
                       const uint32_t *fresh, int32_t *seconds) {
    uint32_t left[FFWD_LEVELS_IN_FLIGHT];
    uint32_t reach[FFWD_LEVELS_IN_FLIGHT];
    uint32_t running = FFWD_LEVELS_IN_FLIGHT;
    for (uint32_t i = 0; i < running; i++) left[i] = length;
    for (uint32_t jumps = 0;; jumps++) {
        for (; running > 0 && left[running - 1] < period + running; running--)
            seconds[running - 1] = (int32_t)(jumps * (period + running - 1) + left[running - 1]);
        if (running == 0) return;
        for (uint32_t i = 0; i < FFWD_LEVELS_IN_FLIGHT; i++) reach[i] = left[i] - period - i;
#pragma GCC unroll 8
        for (uint32_t i = 0; i < running; i++) left[i] = furthest_shield(table, reach[i]);
        uint32_t near = fresh_between(fresh, reach[running - 1], left[0]);
        for (; FFWD_RARELY(near); near &= near - 1) {
            uint32_t shield = fresh[ffwd_lowest_bit(near)];
            for (uint32_t i = ffwd_lowest_bit(near); i < running && left[i] > shield; i++)
                if (reach[i] <= shield) left[i] = shield;
        }
    }
}

static const struct ffwd_daggers_kernels daggers_kernels = {run_levels};

#endif
