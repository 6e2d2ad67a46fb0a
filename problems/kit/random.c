#include "problems/kit/random.h"

#include <stdlib.h>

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
    return least + (int64_t)(random_word(random) % ((uint64_t)(most - least) + 1));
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

static int compare_values(const void *left, const void *right) {
    int64_t first = *(const int64_t *)left;
    int64_t second = *(const int64_t *)right;
    return (first > second) - (first < second);
}

void sort_increasing(int64_t *value, size_t count) {
    qsort(value, count, sizeof *value, compare_values);
}
