/* Undoes the births, last first: each orbit takes the free place that has its offset of free ones
 * below. The places are cut into buckets. Dealing an orbit to its bucket needs only their counts,
 * and then each bucket hands out its places by itself, in the first cache.
 *
 * With two buckets of 4 places, the offsets 5, 1 and 4 are dealt in turn like this:
 *
 *     free in the first bucket   4        4        3
 *     bucket, and rank in it     1, 1     0, 1     1, 1
 *     place                      5        1        6 */
#include "engines/shuffler/orbits.h"

#include "engines/structures/count_tree.h"
#include "os/parallel.h"

enum {
    MOST_BUCKETS = FFWD_FANOUT * FFWD_FANOUT,
    SMALL_BUCKET_BITS = 14, /* its tree has a tier less */
    LARGE_BUCKET_BITS = 16,
    STAGGER = 160,   /* between the buckets' lists, so that they do not meet in the cache */
    CHUNK = 1 << 14, /* orbits that are dealt in one step */
    TAKEN_TOGETHER = 256
};

struct cursors {
    uint32_t at[MOST_BUCKETS]; /* in the list of each bucket */
};

/* The free places before each group of 16 buckets, and before each bucket within its group, are
 * two tiers of a counting tree. Chunks count from the last orbit. */
struct placing {
    __attribute__((aligned(64))) int32_t before_group[FFWD_FANOUT];
    __attribute__((aligned(128))) int32_t before_bucket[MOST_BUCKETS];
    struct ffwd_orbits orbits;
    int bucket_bits;
    uint32_t buckets;
    uint32_t chunks;
    uint32_t step;
    uint32_t *offset;       /* then the group and the rank in it; then the bucket */
    uint16_t *list;         /* each bucket's ranks in turn; then the places that they take */
    struct cursors *before; /* each chunk */
};

static uint32_t count_chunks(uint32_t orbits) {
    return (orbits - 1) / CHUNK + 1;
}

/* The offsets, the cursors, and then the lists, in which two ranks share a number. */
size_t ffwd_room_for_places(uint32_t count) {
    size_t in_lists = count + (size_t)STAGGER * ((count >> SMALL_BUCKET_BITS) + 1);
    return count + (count_chunks(count) + 1) * (size_t)MOST_BUCKETS + in_lists / 2;
}

static uint32_t list_of(const struct placing *all, uint32_t bucket) {
    return bucket * ((1U << all->bucket_bits) + STAGGER);
}

/* Takes a chunk down one tier, whose nodes have 2^bits places each. */
static void deal(const struct placing *all, uint32_t chunk, int32_t *tier, int bits) {
    uint32_t end = all->orbits.count - chunk * CHUNK;
    uint32_t from = end - FFWD_MIN(end, (uint32_t)CHUNK);
    const struct ffwd_counting_kernels *kernels = ffwd_for_counting();
    ffwd_descent_step *descend =
        all->orbits.count > 1U << bits ? kernels->descend : kernels->descend_root;
    for (size_t count; end > from; end -= (uint32_t)count) {
        uint32_t node[TAKEN_TOGETHER];
        int32_t rank[TAKEN_TOGETHER];
        count = FFWD_MIN(end - from, (uint32_t)TAKEN_TOGETHER);
        uint32_t *offset = all->offset + end - count;
        for (size_t j = 0; j < count; j++) {
            node[j] = offset[count - 1 - j] >> bits;
            rank[j] = (int32_t)(offset[count - 1 - j] & ((1U << bits) - 1));
        }
        descend(tier, node, rank, count);
        for (size_t j = 0; j < count; j++)
            offset[count - 1 - j] = node[j] << (bits - 4) | (uint32_t)rank[j];
    }
}

static void list_ranks(const struct placing *all, uint32_t chunk) {
    struct cursors next = all->before[chunk];
    uint32_t end = all->orbits.count - chunk * CHUNK;
    uint32_t from = end - FFWD_MIN(end, (uint32_t)CHUNK);
    int bits = all->bucket_bits;
    for (size_t i = end; i-- > from;) {
        uint16_t *at = all->list + next.at[all->offset[i] >> bits]++;
        __builtin_prefetch(at + 32);
        *at = (uint16_t)(all->offset[i] & ((1U << bits) - 1));
    }
    all->before[chunk + 1] = next;
}

/* Each orbit waits for the one before, so threads can share only by working a chunk apart. */
static void deal_step(void *context, struct ffwd_part part) {
    struct placing *all = (struct placing *)context;
    uint32_t step = all->step;
    bool has_groups = all->buckets > FFWD_FANOUT;
    if (part.number == 0 && step < all->chunks && has_groups)
        deal(all, step, all->before_group, all->bucket_bits + 8);
    if (part.number == part.count - 1 && step > 0) {
        deal(all, step - 1, all->before_bucket, all->bucket_bits + 4);
        list_ranks(all, step - 1);
    }
}

static void hand_out_places(void *context, struct ffwd_part part) {
    const struct placing *all = (const struct placing *)context;
    struct ffwd_count_tree free_places;
    for (uint32_t bucket = (uint32_t)part.number; bucket < all->buckets;
         bucket += (uint32_t)part.count) {
        uint16_t *list = all->list + list_of(all, bucket);
        uint32_t places = all->before[all->chunks].at[bucket] - list_of(all, bucket);
        ffwd_count_tree_fill(&free_places, places);
        for (size_t done = 0; done < places; done += TAKEN_TOGETHER) {
            int32_t rank[TAKEN_TOGETHER];
            uint32_t place[TAKEN_TOGETHER];
            size_t count = FFWD_MIN(places - done, (size_t)TAKEN_TOGETHER);
            for (size_t j = 0; j < count; j++) rank[j] = list[done + j];
            ffwd_count_tree_take(&free_places, rank, place, count);
            for (size_t j = 0; j < count; j++) list[done + j] = (uint16_t)place[j];
        }
    }
}

/* The orbits find their places in the lists in the order in which they were dealt. */
static void collect_places(void *context, struct ffwd_part part) {
    const struct placing *all = (const struct placing *)context;
    const struct ffwd_elements birth = all->orbits.birth;
    size_t first_chunk = ffwd_part_start(part, all->chunks);
    size_t from =
        all->orbits.count - FFWD_MIN(all->orbits.count, ffwd_part_end(part, all->chunks) * CHUNK);
    struct cursors next = all->before[first_chunk];
    int bits = all->bucket_bits;
    for (size_t i = all->orbits.count - first_chunk * CHUNK; i-- > from;) {
        uint32_t bucket = all->offset[i] >> bits;
        const uint16_t *at = all->list + next.at[bucket]++;
        __builtin_prefetch(at + 32);
        ffwd_put_element(birth, i, birth.word[i], bucket << bits | *at);
    }
}

void ffwd_find_places(const struct ffwd_orbits *orbits, uint32_t *room, int workers) {
    struct placing all;
    uint32_t count = orbits->count;
    all.orbits = *orbits;
    all.bucket_bits =
        count > MOST_BUCKETS << SMALL_BUCKET_BITS ? LARGE_BUCKET_BITS : SMALL_BUCKET_BITS;
    all.buckets = ((count - 1) >> all.bucket_bits) + 1;
    all.chunks = count_chunks(count);
    all.offset = room;
    all.before = (struct cursors *)(room + count);
    all.list = (uint16_t *)(all.before + all.chunks + 1);
    for (uint32_t i = 0; i < all.buckets; i++) all.before[0].at[i] = list_of(&all, i);
    ffwd_fill_tier(all.before_group, count, all.bucket_bits + 4);
    ffwd_fill_tier(all.before_bucket, count, all.bucket_bits);

    int parts = ffwd_parts_for(workers, count, FFWD_LEAST_ORBITS);
    int dealers = all.buckets > FFWD_FANOUT ? FFWD_MIN(parts, 2) : 1;
    for (all.step = 0; all.step <= all.chunks; all.step++)
        ffwd_parallel_for(dealers, deal_step, &all);
    ffwd_parallel_for(parts, hand_out_places, &all);
    ffwd_parallel_for(parts, collect_places, &all);
}
