/* Generators. A released family never changes: users keep `gen` command lines. */
#include "engines/shuffler/handle.h"
#include "problems/shuffler/shuffler.h"

#define LARGEST limit_of(input, QUERIES)

static void choose_key(struct input *input, int64_t count, int64_t most, struct random *random) {
    key_of(input)->count = (size_t)count;
    random_increasing(random, key_of(input)->value + 1, (size_t)count - 1, 1, most);
}

static bool choose_queries(struct input *input, int64_t count, int64_t least, int64_t most,
                           struct random *random) {
    while (count-- > 0) column_add(queries_of(input), random_between(random, least, most));
    return true;
}

static bool choose_queries_of_every_size(struct input *input, int64_t count,
                                         struct random *random) {
    while (count-- > 0) column_add(queries_of(input), random_magnitude(random, 0, LARGEST));
    return true;
}

/* Sorts the key, and moves repeated entries up to the next free place. */
static void settle_key(struct column *key) {
    sort_increasing(key->value, key->count);
    for (size_t i = 1; i < key->count; i++)
        key->value[i] = FFWD_MAX(key->value[i], key->value[i - 1] + 1);
}

static bool make_tiny(struct input *input, int64_t size, struct random *random) {
    choose_key(input, random_between(random, 1, FFWD_MIN(size, 4)), 10, random);
    return choose_queries(input, FFWD_MIN(size, 6), 0, 24, random);
}

static bool make_modest(struct input *input, int64_t size, struct random *random) {
    choose_key(input, size, 8 * size, random);
    return choose_queries(input, size, 0, 16 * size, random);
}

static bool make_random(struct input *input, int64_t size, struct random *random) {
    choose_key(input, size, LARGEST, random);
    return choose_queries(input, size, 0, LARGEST, random);
}

static bool make_crossing(struct input *input, int64_t size, struct random *random) {
    choose_key(input, size, LARGEST / 10, random);
    return choose_queries(input, size, 0, LARGEST / 5, random);
}

static bool make_clustered(struct input *input, int64_t size, struct random *random) {
    struct column *key = key_of(input);
    int64_t cluster = FFWD_MIN(size / 3 + 1, 100);
    int64_t base = 0;
    column_add(key, 0);
    for (int64_t i = 1; i < size; i++) {
        if (i % cluster == 0) base = random_magnitude(random, 0, LARGEST / 2);
        column_add(key, base + random_between(random, 0, 4 * cluster));
    }
    settle_key(key);
    return choose_queries_of_every_size(input, size, random);
}

static bool make_dense(struct input *input, int64_t size, struct random *random) {
    choose_key(input, size, size - 1 + random_magnitude(random, 0, size), random);
    return choose_queries_of_every_size(input, size, random);
}

static bool make_geometric(struct input *input, int64_t size, struct random *random) {
    column_add(key_of(input), 0);
    for (int64_t i = 1; i < size; i++)
        column_add(key_of(input), random_magnitude(random, 1, LARGEST - size));
    settle_key(key_of(input));
    return choose_queries_of_every_size(input, size, random);
}

static bool make_single(struct input *input, int64_t size, struct random *random) {
    column_add(key_of(input), 0);
    return choose_queries_of_every_size(input, size, random);
}

static bool make_extreme(struct input *input, int64_t size, struct random *random) {
    struct column *key = key_of(input);
    key->count = (size_t)size;
    random_increasing(random, key->value + 1, key->count - 1, LARGEST - 2 * size, LARGEST);
    if (size > 1) key->value[size - 1] = LARGEST;
    column_add(queries_of(input), LARGEST - random_slack(random, size));
    return choose_queries(input, size - 1, LARGEST - 4 * size, LARGEST, random);
}

static bool make_equal(struct input *input, int64_t size, struct random *random) {
    choose_key(input, size, LARGEST, random);
    int64_t query = random_between(random, 0, LARGEST);
    return choose_queries(input, size, query, query, random);
}

static bool make_sorted(struct input *input, int64_t size, struct random *random) {
    make_random(input, size, random);
    sort_increasing(queries_of(input)->value, queries_of(input)->count);
    return true;
}

/* Asks for values within a window or two of key entries, where the width changes. */
static bool make_births(struct input *input, int64_t size, struct random *random) {
    enum { GROUP = 64 };
    const struct column *key = key_of(input);
    choose_key(input, size, random_magnitude(random, 2 * size, LARGEST / size + 2 * size), random);
    ffwd_shuffler *shuffler;
    if (ffwd_shuffler_new(key->value, key->count, &shuffler, NULL) != FFWD_OK) return false;
    /* The entries are looked up a group at a time, so that those loads overlap. */
    for (int64_t done = 0, group; done < size; done += group) {
        int64_t entry[GROUP];
        int64_t distance[GROUP];
        group = FFWD_MIN(size - done, GROUP);
        for (int64_t j = 0; j < group; j++) {
            entry[j] = random_between(random, 0, size - 1);
            distance[j] = random_between(random, -entry[j], 2 * entry[j] + 1);
            __builtin_prefetch(&key->value[entry[j]]);
        }
        for (int64_t j = 0; j < group; j++)
            column_add(queries_of(input), key->value[entry[j]] + distance[j]);
    }
    int64_t *index = queries_of(input)->value;
    ffwd_find_indices(shuffler, index, (size_t)size);
    for (int64_t j = 0, most = LARGEST; j < size; j++)
        index[j] = index[j] < 0 ? most : FFWD_MIN(index[j], most);
    ffwd_shuffler_free(shuffler);
    return true;
}

const struct family shuffler_families[] = {
    {.name = "tiny",
     .purpose = "at most 4 key entries and small queries, to follow by hand",
     .make = make_tiny,
     .varies = true},
    {.name = "modest",
     .purpose = "a key and queries small enough to play out",
     .make = make_modest},
    {.name = "random", .purpose = "key and queries spread evenly up to 10^12", .make = make_random},
    {.name = "crossing",
     .purpose = "each orbit passes most of the key: a skip per entry is too slow",
     .make = make_crossing},
    {.name = "clustered",
     .purpose = "tight clusters of key entries at every order of magnitude",
     .make = make_clustered},
    {.name = "dense",
     .purpose = "a key with few holes or none: many orbits begin in one window",
     .make = make_dense},
    {.name = "geometric",
     .purpose = "key entries at every order of magnitude",
     .make = make_geometric},
    {.name = "single", .purpose = "the key 0, under which S[x] = x", .make = make_single},
    {.name = "extreme", .purpose = "key and queries at 10^12 and just below", .make = make_extreme},
    {.name = "equal", .purpose = "one query, asked again and again", .make = make_equal},
    {.name = "sorted", .purpose = "queries in increasing order", .make = make_sorted},
    {.name = "births",
     .purpose = "answers next to key entries, for off-by-one errors in windows",
     .make = make_births},
    {0},
};
