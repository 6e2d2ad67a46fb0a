/* Generators. A released family never changes: users keep `gen` command lines. */
#include "lib/bits.h"
#include "problems/shuffler/shuffler.h"

#define LARGEST SHUFFLER_CONTEST_INDEX

static void choose_key(struct draft *draft, int64_t count, int64_t most, struct random *random) {
    draft->list[0].count = (size_t)count;
    random_increasing(random, draft->list[0].value + 1, (size_t)count - 1, 1, most);
}

static bool choose_queries(struct draft *draft, int64_t count, int64_t least, int64_t most,
                           struct random *random) {
    while (count-- > 0) list_push(&draft->list[1], random_between(random, least, most));
    return true;
}

static bool choose_queries_of_every_size(struct draft *draft, int64_t count,
                                         struct random *random) {
    while (count-- > 0) list_push(&draft->list[1], random_magnitude(random, 0, LARGEST));
    return true;
}

/* Sorts the key, and moves repeated entries up to the next free place. */
static void settle_key(struct list *key) {
    sort_increasing(key->value, key->count);
    for (size_t i = 1; i < key->count; i++)
        key->value[i] = FFWD_MAX(key->value[i], key->value[i - 1] + 1);
}

static bool make_tiny(struct draft *draft, int64_t size, struct random *random) {
    choose_key(draft, random_between(random, 1, FFWD_MIN(size, 4)), 10, random);
    return choose_queries(draft, FFWD_MIN(size, 6), 0, 24, random);
}

static bool make_modest(struct draft *draft, int64_t size, struct random *random) {
    choose_key(draft, size, 8 * size, random);
    return choose_queries(draft, size, 0, 16 * size, random);
}

static bool make_random(struct draft *draft, int64_t size, struct random *random) {
    choose_key(draft, size, LARGEST, random);
    return choose_queries(draft, size, 0, LARGEST, random);
}

static bool make_crossing(struct draft *draft, int64_t size, struct random *random) {
    choose_key(draft, size, LARGEST / 10, random);
    return choose_queries(draft, size, 0, LARGEST / 5, random);
}

static bool make_clustered(struct draft *draft, int64_t size, struct random *random) {
    struct list *key = &draft->list[0];
    int64_t cluster = FFWD_MIN(size / 3 + 1, 100);
    int64_t base = 0;
    list_push(key, 0);
    for (int64_t i = 1; i < size; i++) {
        if (i % cluster == 0) base = random_magnitude(random, 0, LARGEST / 2);
        list_push(key, base + random_between(random, 0, 4 * cluster));
    }
    settle_key(key);
    return choose_queries_of_every_size(draft, size, random);
}

static bool make_dense(struct draft *draft, int64_t size, struct random *random) {
    choose_key(draft, size, size - 1 + random_magnitude(random, 0, size), random);
    return choose_queries_of_every_size(draft, size, random);
}

static bool make_geometric(struct draft *draft, int64_t size, struct random *random) {
    list_push(&draft->list[0], 0);
    for (int64_t i = 1; i < size; i++)
        list_push(&draft->list[0], random_magnitude(random, 1, LARGEST - size));
    settle_key(&draft->list[0]);
    return choose_queries_of_every_size(draft, size, random);
}

static bool make_single(struct draft *draft, int64_t size, struct random *random) {
    list_push(&draft->list[0], 0);
    return choose_queries_of_every_size(draft, size, random);
}

static bool make_extreme(struct draft *draft, int64_t size, struct random *random) {
    struct list *key = &draft->list[0];
    key->count = (size_t)size;
    random_increasing(random, key->value + 1, key->count - 1, LARGEST - 2 * size, LARGEST);
    if (size > 1) key->value[size - 1] = LARGEST;
    list_push(&draft->list[1], LARGEST - random_slack(random, size));
    return choose_queries(draft, size - 1, LARGEST - 4 * size, LARGEST, random);
}

static bool make_equal(struct draft *draft, int64_t size, struct random *random) {
    choose_key(draft, size, LARGEST, random);
    int64_t query = random_between(random, 0, LARGEST);
    return choose_queries(draft, size, query, query, random);
}

static bool make_sorted(struct draft *draft, int64_t size, struct random *random) {
    make_random(draft, size, random);
    sort_increasing(draft->list[1].value, draft->list[1].count);
    return true;
}

/* Asks for values within a window or two of key entries, where the width changes. */
static bool make_births(struct draft *draft, int64_t size, struct random *random) {
    const struct list *key = &draft->list[0];
    choose_key(draft, size, random_magnitude(random, 2 * size, LARGEST / size + 2 * size), random);
    ffwd_shuffler *shuffler;
    if (ffwd_shuffler_new(key->value, key->count, &shuffler, NULL) != FFWD_OK) return false;
    for (int64_t j = 0; j < size; j++) {
        int64_t entry = random_between(random, 0, size - 1);
        int64_t value = key->value[entry] + random_between(random, -entry, 2 * entry + 1);
        int64_t index = LARGEST; /* it stays so if the true index does not fit */
        (void)ffwd_shuffler_index(shuffler, value, &index, NULL);
        list_push(&draft->list[1], FFWD_MIN(index, LARGEST));
    }
    ffwd_shuffler_free(shuffler);
    return true;
}

const struct family shuffler_families[] = {
    {"tiny", "at most 4 key entries and small queries, to follow by hand", make_tiny},
    {"modest", "a key and queries small enough to play out", make_modest},
    {"random", "key and queries spread evenly up to 10^12", make_random},
    {"crossing", "each orbit passes most of the key: a skip per entry is too slow", make_crossing},
    {"clustered", "tight clusters of key entries at every order of magnitude", make_clustered},
    {"dense", "a key with few holes or none: many orbits begin in one window", make_dense},
    {"geometric", "key entries at every order of magnitude", make_geometric},
    {"single", "the key 0, under which S[x] = x", make_single},
    {"extreme", "key and queries at 10^12 and just below", make_extreme},
    {"equal", "one query, asked again and again", make_equal},
    {"sorted", "queries in increasing order", make_sorted},
    {"births", "answers next to key entries, for off-by-one errors in windows", make_births},
    {NULL, NULL, NULL},
};
