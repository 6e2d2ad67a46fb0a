#include "lib/count_tree.h"

enum { TAKEN_TOGETHER = 256 };

/* The slots beneath one child of a node in this tier. */
static uint32_t child_span(int tier) {
    return UINT32_C(64) << 4 * tier;
}

static int depth_for(uint32_t slots) {
    int depth = 1;
    while (child_span(depth) < slots) depth++;
    return depth;
}

static uint32_t children_in_tier(uint32_t slots, int tier) {
    return ((slots - 1) / child_span(tier + 1) + 1) * FFWD_FANOUT;
}

size_t ffwd_count_tree_room(uint32_t slots) {
    size_t room = FFWD_ROOM(uint64_t, slots / 64 + 1);
    for (int tier = 0; tier < depth_for(slots); tier++)
        room += FFWD_ROOM(int32_t, children_in_tier(slots, tier));
    return room;
}

void ffwd_count_tree_init(struct ffwd_count_tree *tree, uint32_t slots, struct ffwd_arena *arena,
                          bool vectors) {
    tree->vectors = vectors;
    tree->depth = depth_for(slots);
    tree->leaf = FFWD_TAKE(arena, uint64_t, slots / 64 + 1);
    memset(tree->leaf, 0xff, slots / 64 * sizeof *tree->leaf);
    tree->leaf[slots / 64] = ffwd_bits_below(UINT64_MAX, slots % 64);
    for (int tier = 0; tier < tree->depth; tier++) {
        uint32_t children = children_in_tier(slots, tier);
        tree->before[tier] = FFWD_TAKE(arena, int32_t, children);
        for (uint32_t child = 0; child < children; child++) {
            uint32_t node_start = child / FFWD_FANOUT * child_span(tier + 1);
            uint32_t child_start = FFWD_MIN(child * child_span(tier), slots);
            tree->before[tier][child] = (int32_t)(child_start - node_start);
        }
    }
}

/* Takes each request, last first, from its node to the child that holds its rank. */
static void descend_portable(int32_t *tier, uint32_t *node, int32_t *rank, size_t count) {
    for (size_t i = count; i-- > 0;) {
        int32_t *before = tier + (size_t)node[i] * FFWD_FANOUT;
        int32_t sought = rank[i];
        uint32_t child = FFWD_FANOUT - 1;
        for (int lane = 0; lane < FFWD_FANOUT; lane++) {
            int32_t later = before[lane] > sought;
            before[lane] -= later;
            child -= (uint32_t)later;
        }
        rank[i] = sought - before[child];
        node[i] = node[i] * FFWD_FANOUT + child;
    }
}

/* Sixteen of these, from place FFWD_FANOUT - 1 - c, have a 1 for each child after c. */
static const int32_t one_after[2 * FFWD_FANOUT] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
                                                   1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};

/* Counts each slot in its node of one tier. */
static void count_in_portable(int32_t *tier, int shift, const uint32_t *slot, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t child = slot[i] >> shift;
        int32_t *before = tier + (child - child % FFWD_FANOUT);
        const int32_t *gain = one_after + (FFWD_FANOUT - 1 - child % FFWD_FANOUT);
        for (int lane = 0; lane < FFWD_FANOUT; lane++) before[lane] += gain[lane];
    }
}

#if FFWD_HAS_AVX2
FFWD_AVX2 static void descend_avx2(int32_t *tier, uint32_t *node, int32_t *rank, size_t count) {
    for (size_t i = count; i-- > 0;) {
        int32_t *before = tier + (size_t)node[i] * FFWD_FANOUT;
        __m256i *half = (__m256i *)before;
        __m256i sought = _mm256_set1_epi32(rank[i]);
        __m256i low = _mm256_cmpgt_epi32(half[0], sought);
        __m256i high = _mm256_cmpgt_epi32(half[1], sought);
        uint32_t later = (uint32_t)_mm256_movemask_epi8(_mm256_packs_epi32(low, high));
        uint32_t child = FFWD_FANOUT - 1 - ffwd_count_bits(later) / 2;
        rank[i] -= before[child];
        node[i] = node[i] * FFWD_FANOUT + child;
        half[0] = _mm256_add_epi32(half[0], low);
        half[1] = _mm256_add_epi32(half[1], high);
    }
}

FFWD_AVX2 static void count_in_avx2(int32_t *tier, int shift, const uint32_t *slot, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t child = slot[i] >> shift;
        __m256i *half = (__m256i *)(tier + (child - child % FFWD_FANOUT));
        const __m256i *gain =
            (const __m256i *)(one_after + (FFWD_FANOUT - 1 - child % FFWD_FANOUT));
        half[0] = _mm256_add_epi32(half[0], _mm256_loadu_si256(gain));
        half[1] = _mm256_add_epi32(half[1], _mm256_loadu_si256(gain + 1));
    }
}
#endif

/* How many of eight running totals, one to a byte, are at most `rank`. */
FFWD_INLINE uint32_t totals_up_to(uint64_t totals, uint32_t rank) {
    uint64_t at_most = (FFWD_EACH_BYTE(rank | 0x80) - totals) >> 7 & FFWD_EACH_BYTE(1);
    return (uint32_t)(at_most * FFWD_EACH_BYTE(1) >> 56);
}

/* The position of the set bit that has `rank` others below it: first its byte, then its bit. */
FFWD_INLINE uint32_t select_bit(uint64_t word, uint32_t rank) {
    uint64_t counts = word - (word >> 1 & FFWD_EACH_BYTE(0x55));
    counts = (counts & FFWD_EACH_BYTE(0x33)) + (counts >> 2 & FFWD_EACH_BYTE(0x33));
    uint64_t totals = ((counts + (counts >> 4)) & FFWD_EACH_BYTE(0x0f)) * FFWD_EACH_BYTE(1);
    uint32_t skipped = 8 * totals_up_to(totals, rank);
    rank -= (uint32_t)(totals << 8 >> skipped) & 0xff;
    uint64_t spread = FFWD_EACH_BYTE(word >> skipped & 0xff) & UINT64_C(0x8040201008040201);
    uint64_t bits = (spread + FFWD_EACH_BYTE(0x7f)) >> 7 & FFWD_EACH_BYTE(1);
    return skipped + totals_up_to(bits * FFWD_EACH_BYTE(1), rank);
}

static void take_from_leaves_portable(uint64_t *leaf, uint32_t *node, const int32_t *rank,
                                      size_t count) {
    for (size_t i = count; i-- > 0;) {
        uint32_t bit = select_bit(leaf[node[i]], (uint32_t)rank[i]);
        leaf[node[i]] ^= UINT64_C(1) << bit;
        node[i] = node[i] * 64 + bit;
    }
}

#if FFWD_HAS_AVX2
FFWD_AVX2 static void take_from_leaves_avx2(uint64_t *leaf, uint32_t *node, const int32_t *rank,
                                            size_t count) {
    for (size_t i = count; i-- > 0;) {
        uint64_t bit = _pdep_u64(UINT64_C(1) << rank[i], leaf[node[i]]);
        leaf[node[i]] ^= bit;
        node[i] = node[i] * 64 + ffwd_lowest_bit(bit);
    }
}
#endif

/* A tier's changes depend only on the tiers above, so many requests cross it together, and none
 * waits for another's whole descent. */
void ffwd_count_tree_take(struct ffwd_count_tree *tree, const uint32_t *rank, uint32_t *slot,
                          size_t count) {
    while (count > 0) {
        size_t group = FFWD_MIN(count, (size_t)TAKEN_TOGETHER);
        count -= group;
        int32_t rest[TAKEN_TOGETHER];
        memcpy(rest, rank + count, group * sizeof *rest);
        memset(slot + count, 0, group * sizeof *slot);
        for (int tier = tree->depth; tier-- > 0;)
            FFWD_TWIN(tree->vectors, descend)(tree->before[tier], slot + count, rest, group);
        FFWD_TWIN(tree->vectors && ffwd_cpu_deposits_quickly(), take_from_leaves)
        (tree->leaf, slot + count, rest, group);
    }
}

void ffwd_count_tree_put(struct ffwd_count_tree *tree, const uint32_t *slot, size_t count) {
    for (size_t i = 0; i < count; i++) tree->leaf[slot[i] / 64] |= UINT64_C(1) << slot[i] % 64;
    for (int tier = 0; tier < tree->depth; tier++)
        FFWD_TWIN(tree->vectors, count_in)(tree->before[tier], 6 + 4 * tier, slot, count);
}
