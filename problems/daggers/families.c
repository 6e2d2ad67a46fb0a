/* Generators. A released family never changes: users keep `gen` command lines. */
#include "lib/bits.h"
#include "problems/daggers/daggers.h"

static int64_t square_root(int64_t value) {
    int64_t root = 1;
    while ((root + 1) * (root + 1) <= value) root++;
    return root;
}

/* Sets a length close to `size`, and returns it. */
static int64_t choose_length(struct draft *draft, int64_t size, struct random *random) {
    return draft->extent = size - random_slack(random, (size - 2) / 8);
}

/* Adds every free position, from left to right. The second list marks those that are taken. */
static void add_the_rest(struct draft *draft) {
    struct list *shields = &draft->list[0];
    int64_t *taken = draft->list[1].value;
    for (size_t i = 0; i < shields->count; i++) taken[shields->value[i]] = 1;
    for (int64_t position = 1; position < draft->extent; position++)
        if (!taken[position]) list_push(shields, position);
}

static void shuffle_in_the_rest(struct draft *draft, struct random *random) {
    struct list *shields = &draft->list[0];
    size_t first = shields->count;
    add_the_rest(draft);
    random_shuffle(random, shields->value + first, shields->count - first);
}

static void add_grid(struct draft *draft, int64_t first, int64_t gap) {
    for (int64_t position = first; position < draft->extent; position += gap)
        list_push(&draft->list[0], position);
}

static bool make_tiny(struct draft *draft, int64_t size, struct random *random) {
    draft->extent = random_between(random, 2, FFWD_MIN(size, 12));
    shuffle_in_the_rest(draft, random);
    draft->list[0].count = (size_t)random_between(random, 1, draft->extent - 1);
    return true;
}

static bool make_random(struct draft *draft, int64_t size, struct random *random) {
    draft->extent = size;
    shuffle_in_the_rest(draft, random);
    return true;
}

static bool make_partial(struct draft *draft, int64_t size, struct random *random) {
    int64_t length = choose_length(draft, size, random);
    shuffle_in_the_rest(draft, random);
    int64_t least = FFWD_MIN(2 * square_root(length), length - 1);
    draft->list[0].count = (size_t)random_magnitude(random, least, length - 1);
    return true;
}

static bool make_single(struct draft *draft, int64_t size, struct random *random) {
    int64_t length = choose_length(draft, size, random);
    list_push(&draft->list[0], random_between(random, 1, length - 1));
    return true;
}

static bool make_ascending(struct draft *draft, int64_t size, struct random *random) {
    choose_length(draft, size, random);
    add_the_rest(draft);
    return true;
}

static bool make_descending(struct draft *draft, int64_t size, struct random *random) {
    for (int64_t position = choose_length(draft, size, random); --position > 0;)
        list_push(&draft->list[0], position);
    return true;
}

static bool make_clusters(struct draft *draft, int64_t size, struct random *random) {
    int64_t low = 1;
    int64_t high = choose_length(draft, size, random) - 1;
    while (low <= high) list_push(&draft->list[0], random_between(random, 0, 1) ? low++ : high--);
    return true;
}

static bool make_spread(struct draft *draft, int64_t size, struct random *random) {
    int64_t gap = square_root(choose_length(draft, size, random)) + 1;
    add_grid(draft, gap, gap);
    shuffle_in_the_rest(draft, random);
    return true;
}

static bool make_hollow(struct draft *draft, int64_t size, struct random *random) {
    int64_t gap = square_root(choose_length(draft, size, random));
    gap += random_between(random, 1, FFWD_MIN(gap, 9));
    add_grid(draft, gap, gap);
    add_the_rest(draft);
    return true;
}

static bool make_comb(struct draft *draft, int64_t size, struct random *random) {
    int64_t root = square_root(choose_length(draft, size, random));
    int64_t gap = random_between(random, root, 5 * root);
    for (int64_t tooth = 1; tooth <= gap; tooth++) add_grid(draft, tooth, gap);
    return true;
}

static bool make_tight(struct draft *draft, int64_t size, struct random *random) {
    int64_t length = choose_length(draft, size, random);
    int64_t root = square_root(length);
    int64_t gap = random_between(random, root + 1, 2 * root);
    for (int64_t at = gap; at < length; at += gap + random_between(random, -1, 1))
        list_push(&draft->list[0], at);
    shuffle_in_the_rest(draft, random);
    return true;
}

static bool make_stutter(struct draft *draft, int64_t size, struct random *random) {
    int64_t gap = square_root(2 * choose_length(draft, size, random)) + 1;
    add_grid(draft, 1, gap + 1);
    add_grid(draft, gap + 1, gap + 1);
    shuffle_in_the_rest(draft, random);
    return true;
}

static bool make_blocked(struct draft *draft, int64_t size, struct random *random) {
    int64_t length = choose_length(draft, size, random);
    int64_t count = FFWD_MAX((length - 1) / 2, 1);
    int64_t before_gap = random_between(random, 0, count);
    for (int64_t i = 1; i <= count; i++)
        list_push(&draft->list[0], i <= before_gap ? i : length - (i - before_gap));
    random_shuffle(random, draft->list[0].value, draft->list[0].count);
    return true;
}

const struct family daggers_families[] = {
    {"tiny", "a track of at most 12, to follow by hand", make_tiny},
    {"random", "every position, in random order", make_random},
    {"partial", "some of the positions, so that the levels end early", make_partial},
    {"single", "one shield on a long track", make_single},
    {"ascending", "left to right: nothing passes until half the track is covered", make_ascending},
    {"descending", "right to left: the first jump is the one that fails", make_descending},
    {"clusters", "two far clusters that grow towards each other", make_clusters},
    {"spread", "an even grid first, so that levels pass as early as they can", make_spread},
    {"hollow", "a grid, then left to right: wide gaps defeat a flat scan", make_hollow},
    {"comb", "many clusters that grow in turn: new shields lie on the route", make_comb},
    {"tight", "gaps within 1 of each other, for off-by-one errors in the reach", make_tight},
    {"stutter", "shields in pairs: the most jumps and the longest waits", make_stutter},
    {"blocked", "one gap that stays just too wide for the last level", make_blocked},
    {NULL, NULL, NULL},
};
