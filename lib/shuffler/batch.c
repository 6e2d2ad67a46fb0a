/* Many values of S at once. A value is the start of its window plus its orbit's rank among the
 * orbits that have begun by then. One sweep over the blocks of orbits finds every rank. */
#include "lib/shuffler/batch.h"

#include "lib/check.h"
#include "lib/shuffler/key.h"
#include "lib/shuffler/orbits.h"

enum {
    MAX_TIERS = 5, /* of 16 times fewer births each: enough for 2^24 orbits */
    SEARCHED_TOGETHER = 256,
    FETCHED_AHEAD = 12
};

struct sweep {
    const int64_t *key;
    struct ffwd_orbits orbits;
    uint32_t blocks;
    /* A search tree. Tier 0 has the first birth in each block of orbits, and each tier above has
     * the first in each block of the tier below. */
    int64_t *first_born[MAX_TIERS];
    int tiers;
    uint32_t *group_end; /* where each block's queries end in `order` */

    uint32_t count;  /* of queries */
    int64_t *window; /* of each query, until its value replaces it */
    uint32_t *place; /* of each query's orbit */
    uint32_t *block; /* the last block with an orbit that has begun by the query's window */
    uint32_t *order; /* the queries, grouped by block */
};

static void find_windows(struct sweep *sweep, const int64_t *index) {
    const struct ffwd_orbits orbits = sweep->orbits;
    for (uint32_t j = 0, count = sweep->count; j < count; j++) {
        uint64_t rounds = (uint64_t)index[j] / orbits.count;
        uint64_t orbit = (uint64_t)index[j] % orbits.count;
        sweep->window[j] = orbits.born[orbit] + (int64_t)rounds;
        sweep->place[j] = orbits.place[orbit];
    }
}

/* The tiers shrink 16 times each, so with their padding they fit in twice the lowest. */
static size_t search_tree_room(uint32_t blocks) {
    return 2 * FFWD_ROOM(int64_t, blocks) + MAX_TIERS * FFWD_ROOM(int64_t, FFWD_ORBIT_BLOCK);
}

static void build_search_tree(struct sweep *sweep, struct ffwd_arena *arena) {
    const int64_t *below = sweep->orbits.born;
    sweep->tiers = 0;
    for (uint32_t count = sweep->blocks; count > 1; count = ffwd_orbit_blocks(count)) {
        size_t padded = (size_t)ffwd_orbit_blocks(count) * FFWD_ORBIT_BLOCK;
        int64_t *tier = FFWD_TAKE(arena, int64_t, padded);
        for (size_t i = 0; i < padded; i++)
            tier[i] = i < count ? below[i * FFWD_ORBIT_BLOCK] : INT64_MAX;
        below = sweep->first_born[sweep->tiers++] = tier;
    }
}

/* How many of a block's births are no later than `window`. The first always is. */
typedef uint32_t birth_counter(const int64_t *born, int64_t window);
/* A bit for each of a block's places that is below `place`. */
typedef uint32_t place_comparer(const uint32_t *places, uint32_t place);

FFWD_INLINE uint32_t count_born_portable(const int64_t *born, int64_t window) {
    uint32_t last = 8U * (born[8] <= window);
    last += 4U * (born[last + 4] <= window);
    last += 2U * (born[last + 2] <= window);
    return last + (born[last + 1] <= window) + 1;
}

FFWD_INLINE uint32_t places_below_portable(const uint32_t *places, uint32_t place) {
    uint32_t below = 0;
    for (int i = FFWD_ORBIT_BLOCK; i-- > 0;) below = 2 * below + (places[i] < place);
    return below;
}

/* Many searches cross each tier together, so that their loads overlap. */
FFWD_INLINE void find_blocks(struct sweep *sweep, birth_counter *count_born) {
    for (size_t from = 0; from < sweep->count; from += SEARCHED_TOGETHER) {
        size_t group = FFWD_MIN(sweep->count - from, (size_t)SEARCHED_TOGETHER);
        const int64_t *window = sweep->window + from;
        uint32_t *block = sweep->block + from;
        for (int tier = sweep->tiers; tier-- > 0;) {
            const int64_t *born = sweep->first_born[tier];
            for (size_t j = 0; j < group; j++) {
                uint32_t first = block[j] * FFWD_ORBIT_BLOCK;
                block[j] = first + count_born(born + first, window[j]) - 1;
            }
        }
    }
}

static void group_by_block(struct sweep *sweep) {
    uint32_t *next = sweep->group_end;
    uint32_t count = sweep->count;
    for (uint32_t j = 0; j < count; j++) next[sweep->block[j]]++;
    for (uint32_t block = 0, start = 0; block < sweep->blocks; block++) {
        uint32_t size = next[block];
        next[block] = start;
        start += size;
    }
    for (uint32_t j = 0; j < count; j++) sweep->order[next[sweep->block[j]]++] = j;
}

/* The tree holds the places of all earlier blocks while a block's queries are answered. */
FFWD_INLINE void answer_blocks(struct sweep *sweep, birth_counter *count_born,
                               place_comparer *places_below) {
    struct ffwd_orbits orbits = sweep->orbits;
    int64_t *value = sweep->window;
    for (uint32_t block = 0, at = 0; at < sweep->count; block++) {
        uint32_t first = block * FFWD_ORBIT_BLOCK;
        if (block > 0)
            ffwd_count_tree_put(&orbits.places, orbits.place + first - FFWD_ORBIT_BLOCK,
                                FFWD_ORBIT_BLOCK);
        for (uint32_t end = sweep->group_end[block]; at < end; at++) {
            __builtin_prefetch(&value[sweep->order[at + FETCHED_AHEAD]]);
            __builtin_prefetch(&sweep->place[sweep->order[at + FETCHED_AHEAD]]);
            uint32_t query = sweep->order[at];
            int64_t window = value[query];
            uint32_t place = sweep->place[query];
            uint32_t begun = count_born(orbits.born + first, window);
            uint32_t before = places_below(orbits.place + first, place);
            uint32_t width = first + begun;
            int64_t start = sweep->key[width - 1] - orbits.offset[width - 1] +
                            (window - orbits.born[width - 1]) * width;
            value[query] = start + ffwd_count_tree_below(&orbits.places, place) +
                           ffwd_count_bits(ffwd_bits_below(before, begun));
        }
    }
}

static void answer_portable(struct sweep *sweep) {
    find_blocks(sweep, count_born_portable);
    group_by_block(sweep);
    answer_blocks(sweep, count_born_portable, places_below_portable);
}

#if FFWD_HAS_AVX2
FFWD_AVX2 static inline uint32_t count_born_avx2(const int64_t *born, int64_t window) {
    const __m256i *four = (const __m256i *)born;
    __m256i now = _mm256_set1_epi64x(window + 1);
    __m256i low =
        _mm256_packs_epi32(_mm256_cmpgt_epi64(now, four[0]), _mm256_cmpgt_epi64(now, four[1]));
    __m256i high =
        _mm256_packs_epi32(_mm256_cmpgt_epi64(now, four[2]), _mm256_cmpgt_epi64(now, four[3]));
    return ffwd_count_bits((uint32_t)_mm256_movemask_epi8(_mm256_packs_epi16(low, high))) / 2;
}

FFWD_AVX2 static inline uint32_t places_below_avx2(const uint32_t *places, uint32_t place) {
    const __m256i *eight = (const __m256i *)places;
    __m256i own = _mm256_set1_epi32((int32_t)place);
    int low = _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(own, eight[0])));
    int high = _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(own, eight[1])));
    return (uint32_t)(low | high << 8);
}

FFWD_AVX2 static void answer_avx2(struct sweep *sweep) {
    find_blocks(sweep, count_born_avx2);
    group_by_block(sweep);
    answer_blocks(sweep, count_born_avx2, places_below_avx2);
}
#endif

bool ffwd_shuffler_sweep(const int64_t *key, uint32_t key_count, const int64_t *index,
                         uint32_t count, int64_t *value, bool vectors) {
    struct sweep sweep;
    sweep.key = key;
    sweep.blocks = ffwd_orbit_blocks(key_count);
    sweep.count = count;
    sweep.window = value;

    struct ffwd_arena arena;
    if (!ffwd_arena_open(&arena, ffwd_orbits_room(key_count) + search_tree_room(sweep.blocks) +
                                     FFWD_ROOM(uint32_t, sweep.blocks) +
                                     3 * FFWD_ROOM(uint32_t, count + FETCHED_AHEAD)))
        return false;
    sweep.group_end = FFWD_TAKE(&arena, uint32_t, sweep.blocks);
    sweep.place = FFWD_TAKE(&arena, uint32_t, count);
    sweep.block = FFWD_TAKE(&arena, uint32_t, count);
    sweep.order = FFWD_TAKE(&arena, uint32_t, count + FETCHED_AHEAD);

    ffwd_orbits_init(&sweep.orbits, key, key_count, &arena, vectors);
    build_search_tree(&sweep, &arena);
    find_windows(&sweep, index);
    FFWD_TWIN(vectors, answer)(&sweep);
    ffwd_arena_close(&arena);
    return true;
}

ffwd_status ffwd_shuffler_values(const int64_t *key, size_t key_count, const int64_t *index,
                                 size_t count, int64_t *value, ffwd_error *error) {
    FFWD_TRY(ffwd_key_check(key, key_count, error));
    FFWD_TRY(ffwd_check_range("the number of queries", (int64_t)count, 0, FFWD_SHUFFLER_MAX_COUNT,
                              error));
    if (count == 0) return FFWD_OK;
    FFWD_TRY(FFWD_CHECK_GIVEN(index, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(value, error));
    for (size_t j = 0; j < count; j++) {
        if ((uint64_t)index[j] > FFWD_SHUFFLER_MAX_INDEX)
            return ffwd_check_element("query", j, index[j], 0, FFWD_SHUFFLER_MAX_INDEX, error);
    }
    if (!ffwd_shuffler_sweep(key, (uint32_t)key_count, index, (uint32_t)count, value,
                             ffwd_cpu_has_vectors()))
        return FFWD_OUT_OF_MEMORY(error);
    return FFWD_OK;
}
