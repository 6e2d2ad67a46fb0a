/* Many values of S at once. A value is the start of its window plus its orbit's rank among the
 * orbits that have begun by then. One sweep over the blocks of orbits finds every rank. */
#include "lib/shuffler/batch.h"

#include "lib/check.h"
#include "lib/shuffler/key.h"
#include "lib/shuffler/orbits.h"

enum { SEARCHED_TOGETHER = 64, FETCHED_AHEAD = 12 };

struct sweep {
    const int64_t *key;
    struct ffwd_orbits orbits;
    uint32_t blocks;
    int64_t *first_born; /* of each block */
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

/* Binary searches in step with each other, so that their loads overlap and none branches. */
static void find_blocks(struct sweep *sweep) {
    for (uint32_t block = 0; block < sweep->blocks; block++)
        sweep->first_born[block] = sweep->orbits.born[(size_t)block * FFWD_ORBIT_BLOCK];
    for (uint32_t from = 0; from < sweep->count; from += SEARCHED_TOGETHER) {
        uint32_t group = FFWD_MIN(sweep->count - from, (uint32_t)SEARCHED_TOGETHER);
        const int64_t *window = sweep->window + from;
        uint32_t *block = sweep->block + from;
        for (uint32_t span = sweep->blocks; span > 1; span -= span / 2) {
            const int64_t *probe = sweep->first_born + span / 2;
            for (uint32_t j = 0; j < group; j++)
                block[j] += span / 2 & (0U - (probe[block[j]] <= window[j]));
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

/* Of one block's orbits: how many have begun by a window, and how many of those are before a
 * place. */
struct block_counts {
    uint32_t begun;
    uint32_t before;
};
typedef struct block_counts block_counter(const int64_t *born, const uint32_t *places,
                                          int64_t window, uint32_t place);

FFWD_INLINE struct block_counts count_block_portable(const int64_t *born, const uint32_t *places,
                                                     int64_t window, uint32_t place) {
    struct block_counts counts = {0, 0};
    for (int i = 0; i < FFWD_ORBIT_BLOCK; i++) {
        uint32_t begun = born[i] <= window;
        counts.begun += begun;
        counts.before += begun & (places[i] < place);
    }
    return counts;
}

/* The tree holds the places of all earlier blocks while a block's queries are answered. */
FFWD_INLINE void answer_blocks(struct sweep *sweep, block_counter *count_block) {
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
            struct block_counts counts =
                count_block(orbits.born + first, orbits.place + first, window, place);
            uint32_t width = first + counts.begun;
            int64_t start = sweep->key[width - 1] - orbits.offset[width - 1] +
                            (window - orbits.born[width - 1]) * width;
            value[query] = start + ffwd_count_tree_below(&orbits.places, place) + counts.before;
        }
    }
}

static void answer_portable(struct sweep *sweep) {
    answer_blocks(sweep, count_block_portable);
}

#if FFWD_HAS_AVX2
FFWD_AVX2 static inline struct block_counts
count_block_avx2(const int64_t *born, const uint32_t *places, int64_t window, uint32_t place) {
    const __m256i *births = (const __m256i *)born;
    __m256i now = _mm256_set1_epi64x(window);
    __m256i low = _mm256_packs_epi32(_mm256_cmpgt_epi64(births[0], now),
                                     _mm256_cmpgt_epi64(births[1], now));
    __m256i high = _mm256_packs_epi32(_mm256_cmpgt_epi64(births[2], now),
                                      _mm256_cmpgt_epi64(births[3], now));
    uint32_t unborn = (uint32_t)_mm256_movemask_epi8(_mm256_packs_epi16(low, high));

    const __m256i *others = (const __m256i *)places;
    __m256i own = _mm256_set1_epi32((int32_t)place);
    int before = _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(own, others[0]))) |
                 _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(own, others[1]))) << 8;

    struct block_counts counts;
    counts.begun = FFWD_ORBIT_BLOCK - ffwd_count_bits(unborn) / 2;
    counts.before = ffwd_count_bits(ffwd_bits_below((uint32_t)before, counts.begun));
    return counts;
}

FFWD_AVX2 static void answer_avx2(struct sweep *sweep) {
    answer_blocks(sweep, count_block_avx2);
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
    if (!ffwd_arena_open(&arena, ffwd_orbits_room(key_count) + FFWD_ROOM(int64_t, sweep.blocks) +
                                     FFWD_ROOM(uint32_t, sweep.blocks) +
                                     3 * FFWD_ROOM(uint32_t, count + FETCHED_AHEAD)))
        return false;
    sweep.first_born = FFWD_TAKE(&arena, int64_t, sweep.blocks);
    sweep.group_end = FFWD_TAKE(&arena, uint32_t, sweep.blocks);
    sweep.place = FFWD_TAKE(&arena, uint32_t, count);
    sweep.block = FFWD_TAKE(&arena, uint32_t, count);
    sweep.order = FFWD_TAKE(&arena, uint32_t, count + FETCHED_AHEAD);

    ffwd_orbits_init(&sweep.orbits, key, key_count, &arena, vectors);
    find_windows(&sweep, index);
    find_blocks(&sweep);
    group_by_block(&sweep);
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
