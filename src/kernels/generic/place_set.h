/* The set of places that a sweep has passed, compiled once for each back end. */
#ifndef FFWD_KERNELS_GENERIC_PLACE_SET_H
#define FFWD_KERNELS_GENERIC_PLACE_SET_H

#include "base/bits.h"
#include "kernels/shuffler.h"

enum { COUNTS = FFWD_LINE_WORDS - 1, COUNT_BITS = 9, MOST_RECENT = 1 << 14 };

/* Where a place is. */
struct spot {
    size_t line;
    size_t word; /* within the line */
};

FFWD_INLINE struct spot spot_of(uint32_t place) {
    uint32_t line = place / (64 * COUNTS);
    struct spot spot = {line, place / 64 - line * COUNTS};
    return spot;
}

FFWD_INLINE void prefetch_place(const struct ffwd_place_set *set, uint32_t place) {
    __builtin_prefetch(set->line + spot_of(place).line * FFWD_LINE_WORDS);
}

/* A 1 in the count of each later word. */
FFWD_INLINE uint64_t after_word(size_t word) {
    return UINT64_C(0x0040201008040201) << COUNT_BITS << COUNT_BITS * word;
}

/* It counts only in its own line. */
FFWD_INLINE void mark_place(struct ffwd_place_set *set, uint32_t place) {
    struct spot spot = spot_of(place);
    uint64_t *line = set->line + spot.line * FFWD_LINE_WORDS;
    line[spot.word] |= UINT64_C(1) << place % 64;
    line[COUNTS] += after_word(spot.word);
}

/* Counts what was marked. */
FFWD_INLINE void count_places(struct ffwd_place_set *set) {
    uint32_t members = 0;
    for (size_t i = 0; i < (size_t)set->nodes * FFWD_WAYS; i++) {
        const uint64_t *line = set->line + i * FFWD_LINE_WORDS;
        if (i % FFWD_WAYS == 0) set->before_node[i / FFWD_WAYS] = members;
        set->before_line[i] = (uint16_t)(members - set->before_node[i / FFWD_WAYS]);
        for (size_t word = 0; word < COUNTS; word++) members += ffwd_count_bits(line[word]);
    }
}

/* Counts one more before each later one of the 32 that `child` is among. */
FFWD_INLINE void count_before_later(uint16_t *before, size_t child) {
    static const uint16_t step[2 * FFWD_WAYS] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
                                                 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
                                                 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
                                                 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    const uint16_t *is_later = step + (FFWD_WAYS - 1 - child % FFWD_WAYS);
    before += child - child % FFWD_WAYS;
    /* No count overflows, so a lane adds two at once. */
    for (int i = 0; i < FFWD_WAYS; i += 2 * LANES)
        store(before + i, load(before + i) + load(is_later + i));
}

/* Adds a block of places. The set must be settled at least every MOST_RECENT of them. */
FFWD_INLINE void add_places(struct ffwd_place_set *set, const uint32_t *place) {
    uint16_t *before_line = set->before_line;
    uint16_t at_the_root[FFWD_WAYS] = {0};
#pragma GCC unroll 4
    for (size_t i = 0; i < FFWD_FANOUT; i++) {
        size_t line = spot_of(place[i]).line;
        mark_place(set, place[i]);
        count_before_later(before_line, line);
        count_before_later(set->recent_before_node, line / FFWD_WAYS);
        count_before_later(at_the_root, line / FFWD_WAYS / FFWD_WAYS % FFWD_WAYS);
    }
    for (size_t i = 0; i < FFWD_WAYS; i++)
        set->recent_before_nodes[i] = (uint16_t)(set->recent_before_nodes[i] + at_the_root[i]);
}

FFWD_INLINE uint32_t before_node(const struct ffwd_place_set *set, size_t node) {
    return set->before_node[node] + set->recent_before_node[node] +
           set->recent_before_nodes[node / FFWD_WAYS];
}

FFWD_INLINE void settle_places(struct ffwd_place_set *set) {
    for (size_t node = 0; node < set->nodes; node++)
        set->before_node[node] = before_node(set, node);
    memset(set->recent_before_node, 0, sizeof set->recent_before_node);
    memset(set->recent_before_nodes, 0, sizeof set->recent_before_nodes);
}

FFWD_INLINE uint32_t members_below(const struct ffwd_place_set *set, uint32_t place) {
    struct spot spot = spot_of(place);
    const uint64_t *line = set->line + spot.line * FFWD_LINE_WORDS;
    uint32_t before_word = (uint32_t)(line[COUNTS] >> COUNT_BITS * spot.word) % (1 << COUNT_BITS);
    return before_node(set, spot.line / FFWD_WAYS) + set->before_line[spot.line] + before_word +
           ffwd_count_bits(ffwd_bits_below(line[spot.word], place % 64));
}

#endif
