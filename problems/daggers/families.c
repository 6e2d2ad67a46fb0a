/* Generators. A released family never changes: users keep `gen` command lines. */
#include "problems/daggers/daggers.h"

static int64_t square_root(int64_t value) {
    int64_t root = 1;
    while ((root + 1) * (root + 1) <= value) root++;
    return root;
}

/* Sets a length close to `size`, and returns it. */
static int64_t choose_length(struct input *input, int64_t size, struct random *random) {
    return *length_of(input) = size - random_slack(random, (size - 2) / 8);
}

/* Adds every free position, from left to right. Meanwhile the sign of element p marks position p
 * as taken, since there is room for one element more than there are positions. */
static void add_the_rest(struct input *input) {
    struct column *shields = shields_of(input);
    int64_t *mark = shields->value;
    size_t first = shields->count;
    for (size_t i = 0; i < first; i++) mark[mark[i] & INT64_MAX] |= INT64_MIN;
    for (int64_t position = 1; position < *length_of(input); position++)
        if (mark[position] >= 0) mark[shields->count++] |= position;
    for (int64_t position = 0; position < *length_of(input); position++)
        mark[position] &= INT64_MAX;
}

static void shuffle_in_the_rest(struct input *input, struct random *random) {
    struct column *shields = shields_of(input);
    size_t first = shields->count;
    add_the_rest(input);
    random_shuffle(random, shields->value + first, shields->count - first);
}

static void add_grid(struct input *input, int64_t first, int64_t gap) {
    for (int64_t position = first; position < *length_of(input); position += gap)
        column_add(shields_of(input), position);
}

static bool make_tiny(struct input *input, int64_t size, struct random *random) {
    *length_of(input) = random_between(random, 2, FFWD_MIN(size, 12));
    shuffle_in_the_rest(input, random);
    shields_of(input)->count = (size_t)random_between(random, 1, *length_of(input) - 1);
    return true;
}

static bool make_random(struct input *input, int64_t size, struct random *random) {
    *length_of(input) = size;
    shuffle_in_the_rest(input, random);
    return true;
}

static bool make_partial(struct input *input, int64_t size, struct random *random) {
    int64_t length = choose_length(input, size, random);
    shuffle_in_the_rest(input, random);
    int64_t least = FFWD_MIN(2 * square_root(length), length - 1);
    shields_of(input)->count = (size_t)random_magnitude(random, least, length - 1);
    return true;
}

static bool make_single(struct input *input, int64_t size, struct random *random) {
    int64_t length = choose_length(input, size, random);
    column_add(shields_of(input), random_between(random, 1, length - 1));
    return true;
}

static bool make_ascending(struct input *input, int64_t size, struct random *random) {
    choose_length(input, size, random);
    add_the_rest(input);
    return true;
}

static bool make_descending(struct input *input, int64_t size, struct random *random) {
    for (int64_t position = choose_length(input, size, random); --position > 0;)
        column_add(shields_of(input), position);
    return true;
}

static bool make_clusters(struct input *input, int64_t size, struct random *random) {
    int64_t low = 1;
    int64_t high = choose_length(input, size, random) - 1;
    while (low <= high)
        column_add(shields_of(input), random_between(random, 0, 1) ? low++ : high--);
    return true;
}

static bool make_spread(struct input *input, int64_t size, struct random *random) {
    int64_t gap = square_root(choose_length(input, size, random)) + 1;
    add_grid(input, gap, gap);
    shuffle_in_the_rest(input, random);
    return true;
}

static bool make_hollow(struct input *input, int64_t size, struct random *random) {
    int64_t gap = square_root(choose_length(input, size, random));
    gap += random_between(random, 1, FFWD_MIN(gap, 9));
    add_grid(input, gap, gap);
    add_the_rest(input);
    return true;
}

static bool make_comb(struct input *input, int64_t size, struct random *random) {
    int64_t root = square_root(choose_length(input, size, random));
    int64_t gap = random_between(random, root, 5 * root);
    for (int64_t tooth = 1; tooth <= gap; tooth++) add_grid(input, tooth, gap);
    return true;
}

static bool make_tight(struct input *input, int64_t size, struct random *random) {
    int64_t length = choose_length(input, size, random);
    int64_t root = square_root(length);
    int64_t gap = random_between(random, root + 1, 2 * root);
    for (int64_t at = gap; at < length; at += gap + random_between(random, -1, 1))
        column_add(shields_of(input), at);
    shuffle_in_the_rest(input, random);
    return true;
}

static bool make_stutter(struct input *input, int64_t size, struct random *random) {
    int64_t gap = square_root(2 * choose_length(input, size, random)) + 1;
    add_grid(input, 1, gap + 1);
    add_grid(input, gap + 1, gap + 1);
    shuffle_in_the_rest(input, random);
    return true;
}

static bool make_blocked(struct input *input, int64_t size, struct random *random) {
    int64_t length = choose_length(input, size, random);
    int64_t count = FFWD_MAX((length - 1) / 2, 1);
    int64_t before_gap = random_between(random, 0, count);
    for (int64_t i = 1; i <= count; i++)
        column_add(shields_of(input), i <= before_gap ? i : length - (i - before_gap));
    random_shuffle(random, shields_of(input)->value, shields_of(input)->count);
    return true;
}

const struct family daggers_families[] = {
    {.name = "tiny",
     .purpose = "a track of at most 12, to follow by hand",
     .make = make_tiny,
     .varies = true},
    {.name = "random", .purpose = "every position, in random order", .make = make_random},
    {.name = "partial",
     .purpose = "some of the positions, so that the levels end early",
     .make = make_partial},
    {.name = "single", .purpose = "one shield on a long track", .make = make_single},
    {.name = "ascending",
     .purpose = "left to right: nothing passes until half the track is covered",
     .make = make_ascending},
    {.name = "descending",
     .purpose = "right to left: the first jump is the one that fails",
     .make = make_descending},
    {.name = "clusters",
     .purpose = "two far clusters that grow towards each other",
     .make = make_clusters},
    {.name = "spread",
     .purpose = "an even grid first, so that levels pass as early as they can",
     .make = make_spread},
    {.name = "hollow",
     .purpose = "a grid, then left to right: wide gaps defeat a flat scan",
     .make = make_hollow},
    {.name = "comb",
     .purpose = "many clusters that grow in turn: new shields lie on the route",
     .make = make_comb},
    {.name = "tight",
     .purpose = "gaps within 1 of each other, for off-by-one errors in the reach",
     .make = make_tight},
    {.name = "stutter",
     .purpose = "shields in pairs: the most jumps and the longest waits",
     .make = make_stutter},
    {.name = "blocked",
     .purpose = "one gap that stays just too wide for the last level",
     .make = make_blocked},
    {0},
};
