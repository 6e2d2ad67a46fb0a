/* The random generator, and the shuffling and sorting that go with it. */
#include "layout/random.h"

struct random random_seeded(uint64_t seed, const char *name) {
    struct random random = {seed, seed == DEFAULT_SEED};
    do {
        random.state = random_word(&random) + (unsigned char)*name;
    } while (*name++);
    return random;
}

uint64_t random_word(struct random *random) {
    uint64_t word = random->state += UINT64_C(0x9e3779b97f4a7c15);
    word = (word ^ word >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    word = (word ^ word >> 27) * UINT64_C(0x94d049bb133111eb);
    return word ^ word >> 31;
}

int64_t random_between(struct random *random, int64_t least, int64_t most) {
    uint64_t span = (uint64_t)most - (uint64_t)least;
    uint64_t word = random_word(random);
    return (int64_t)((uint64_t)least + (span == UINT64_MAX ? word : word % (span + 1)));
}

int64_t random_magnitude(struct random *random, int64_t least, int64_t most) {
    int bits = 0;
    while ((most - least) >> bits) bits++;
    int64_t top = (most - least) >> random_between(random, 0, bits);
    return least + random_between(random, (top + 1) / 2, top);
}

int64_t random_slack(struct random *random, int64_t most) {
    return random->on_the_limits ? 0 : random_between(random, 0, most);
}

void random_shuffle(struct random *random, int64_t *value, size_t count) {
    for (; count > 1; count--) {
        int64_t other = random_between(random, 0, (int64_t)count - 1);
        int64_t moved = value[other];
        value[other] = value[count - 1];
        value[count - 1] = moved;
    }
}

void random_increasing(struct random *random, int64_t *value, size_t count, int64_t least,
                       int64_t most) {
    for (size_t i = 0; i < count; i++)
        value[i] = random_between(random, least, most - (int64_t)count + 1);
    sort_increasing(value, count);
    for (size_t i = 0; i < count; i++) value[i] += (int64_t)i;
}

/* Spreads the values over buckets by size, in place, and sorts each. */
void sort_increasing(int64_t *value, size_t count) {
    enum { BUCKETS = 256, FEW = 24 };
    if (count == 0) return;
    if (count <= FEW) {
        for (size_t i = 1; i < count; i++) {
            int64_t moved = value[i];
            size_t at = i;
            for (; at > 0 && value[at - 1] > moved; at--) value[at] = value[at - 1];
            value[at] = moved;
        }
        return;
    }
    int64_t least = value[0];
    int64_t most = value[0];
    for (size_t i = 0; i < count; i++) {
        least = value[i] < least ? value[i] : least;
        most = value[i] > most ? value[i] : most;
    }
    int shift = 0;
    while (((uint64_t)most - (uint64_t)least) >> shift >= BUCKETS) shift++;
    size_t next[BUCKETS + 1] = {0};
    size_t end[BUCKETS];
    for (size_t i = 0; i < count; i++)
        next[(((uint64_t)value[i] - (uint64_t)least) >> shift) + 1]++;
    for (int bucket = 0; bucket < BUCKETS; bucket++) end[bucket] = next[bucket + 1] += next[bucket];
    for (size_t bucket = 0, start = 0; bucket < BUCKETS; start = end[bucket++]) {
        while (next[bucket] < end[bucket]) {
            int64_t moved = value[next[bucket]];
            size_t home = next[((uint64_t)moved - (uint64_t)least) >> shift]++;
            if (home >= end[bucket]) value[next[bucket]] = value[home];
            value[home] = moved;
        }
        if (shift > 0) sort_increasing(value + start, end[bucket] - start);
    }
}
