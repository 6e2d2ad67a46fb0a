/* The kernels that find a query's window among the births, and its orbit's rank there. */
#ifndef FFWD_KERNELS_SHUFFLER_H
#define FFWD_KERNELS_SHUFFLER_H

#include "kernels/counting.h"

/* Orbits come in blocks of FFWD_FANOUT. The kernels look up to two blocks past the last one. */
enum { FFWD_ORBIT_PADDING = 3 * FFWD_FANOUT };

/* Naturals, each as its window and its orbit's place. Where those fit one word, one cache miss gets
 * both: with the shift 4, window 9 and place 5 are 0x95. Words then compare as their windows do. */
struct ffwd_elements {
    int64_t *word;
    uint32_t *place; /* NULL if it is in the word */
    int shift;       /* of the window in a word; otherwise 0 */
};

FFWD_INLINE int64_t ffwd_place_mask(struct ffwd_elements elements) {
    return (INT64_C(1) << elements.shift) - 1;
}

FFWD_INLINE uint32_t ffwd_place_at(struct ffwd_elements elements, size_t i) {
    return elements.place ? elements.place[i]
                          : (uint32_t)(elements.word[i] & ffwd_place_mask(elements));
}

FFWD_INLINE void ffwd_put_element(struct ffwd_elements elements, size_t i, int64_t window,
                                  uint32_t place) {
    elements.word[i] = elements.place ? window : window << elements.shift | place;
    if (elements.place) elements.place[i] = place;
}

/* An orbit's place is where it is in a window, once every orbit has been born. */
struct ffwd_orbits {
    uint32_t count;
    struct ffwd_elements
        birth;         /* key entry i; the words are INT64_MAX to the end of the last block */
    uint64_t born_sum; /* of all their windows, modulo 2^64 */
};

/* A set of places that counts those below a given one. A *line* is a cache line: seven words of 64
 * places, and an eighth with the number of members before each of those, in 9 bits. A *node* is 32
 * lines. What changes with each new member is small enough for 16 bits, and is settled in time. */
enum { FFWD_WAYS = 32, FFWD_LINE_WORDS = 8, FFWD_PLACES_IN_NODE = 7 * 64 * FFWD_WAYS };

struct ffwd_place_set {
    uint64_t *line;
    uint16_t *before_line; /* within its node */
    uint32_t nodes;
    uint32_t before_node[FFWD_WAYS * FFWD_WAYS];        /* when the set was last settled */
    uint16_t recent_before_node[FFWD_WAYS * FFWD_WAYS]; /* since then, within its 32 nodes */
    uint16_t recent_before_nodes[FFWD_WAYS];            /* and before those 32 */
};

/* The orbits that a sweep has passed. */
struct ffwd_sweep {
    struct ffwd_place_set places;
    uint32_t blocks;
    uint64_t born_sum;
};

/* Queries in order of the block that has the last birth in or before their window. */
struct ffwd_stage {
    struct ffwd_elements query; /* once one is answered, its word is its value */
    const uint32_t *order;
    uint32_t count;
    const uint32_t *end; /* those of block `first` + i stop at order[end[i]] */
    uint32_t first;
};

/* Finds the last of some sorted bounds that a word is not below. A table by the word's top bits
 * nearly always leaves 16 to compare. Where the bounds are too skewed, a search takes over. */
enum { FFWD_MOST_BOUNDS = 1 << 11, FFWD_MOST_FOUND = 1 << 10 /* words in one call */ };

struct ffwd_finder {
    /* Each is followed by INT64_MAX. */
    int64_t bound[FFWD_MOST_BOUNDS + FFWD_FANOUT];
    int64_t every_16th[FFWD_MOST_BOUNDS / FFWD_FANOUT + FFWD_FANOUT];
    int64_t every_256th[2 * FFWD_FANOUT];
    uint16_t start[FFWD_MOST_BOUNDS]; /* the answer for bound[0] + (i << shift) */
    int shift;
};

/* The natural of that rank in a window that is `width` wide. `born_sum` is over those orbits. The
 * steps may wrap round, and the result is right since it fits. */
FFWD_INLINE int64_t ffwd_value_in_window(int64_t window, uint32_t width, uint64_t born_sum,
                                         uint32_t rank) {
    return (int64_t)(((uint64_t)window * width - born_sum + rank) & INT64_MAX);
}

struct ffwd_shuffler_kernels {
    void (*find)(const struct ffwd_finder *finder, const int64_t *word, uint16_t *found,
                 size_t count);
    /* Passes the first blocks at once, which is quicker than one by one as no query comes between.
     */
    void (*begin_sweep)(const struct ffwd_orbits *orbits, struct ffwd_sweep *sweep,
                        uint32_t blocks);
    /* Takes the sweep on to each query's block in turn. */
    void (*answer)(const struct ffwd_orbits *orbits, struct ffwd_sweep *sweep,
                   struct ffwd_stage stage);
};

const struct ffwd_shuffler_kernels *ffwd_for_shuffler(void);

#endif
