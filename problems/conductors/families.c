/* Generators. A released family never changes: users keep `gen` command lines. */
#include "problems/conductors/conductors.h"

#define LONGEST limit_of(input, COMPARTMENTS)
#define SLOWEST limit_of(input, PACES)
#define MANY_DIVISORS INT64_C(963761198400) /* it has 6,720 */

static int64_t slowest_pace(const struct input *input, int64_t size) {
    return FFWD_MAX(size, SLOWEST);
}

static void choose_paces(struct input *input, int64_t count, int64_t least, int64_t most,
                         struct random *random) {
    paces_of(input)->count = (size_t)count;
    random_increasing(random, paces_of(input)->value, (size_t)count, least, most);
    random_shuffle(random, paces_of(input)->value, (size_t)count);
}

static bool choose_long_train(struct input *input, struct random *random) {
    *compartments_of(input) = LONGEST - random_slack(random, 1000000);
    return true;
}

/* Ends the train with the first, the last or any one of those who enter at `moment`. */
static bool end_in_tie(struct input *input, int64_t moment, struct random *random) {
    int64_t tied = 0;
    for (size_t i = 0; i < paces_of(input)->count; i++) {
        int64_t pace = paces_of(input)->value[i];
        *compartments_of(input) += (moment + pace - 1) / pace;
        tied += moment % pace == 0;
    }
    int64_t place = random_between(random, -tied / 4, tied + tied / 4);
    *compartments_of(input) +=
        random->on_the_limits ? (tied + 1) / 2 : FFWD_MAX(1, FFWD_MIN(place, tied));
    return true;
}

static bool make_tiny(struct input *input, int64_t size, struct random *random) {
    int64_t count = random_between(random, 1, FFWD_MIN(size, 5));
    choose_paces(input, count, 1, 8, random);
    *compartments_of(input) = count + random_between(random, 0, 24);
    return true;
}

static bool make_modest(struct input *input, int64_t size, struct random *random) {
    choose_paces(input, size, 1, FFWD_MIN(3 * size, slowest_pace(input, size)), random);
    *compartments_of(input) = random_between(random, size, 30 * size);
    return true;
}

static bool make_random(struct input *input, int64_t size, struct random *random) {
    choose_paces(input, size, 1, slowest_pace(input, size), random);
    return choose_long_train(input, random);
}

static bool make_slow(struct input *input, int64_t size, struct random *random) {
    int64_t slowest = slowest_pace(input, size);
    choose_paces(input, size - size / 10, slowest / 10, slowest, random);
    return choose_long_train(input, random);
}

static bool make_fast(struct input *input, int64_t size, struct random *random) {
    choose_paces(input, size, 1, size, random);
    *compartments_of(input) = random_magnitude(random, size, LONGEST);
    return true;
}

static bool make_ascending(struct input *input, int64_t size, struct random *random) {
    paces_of(input)->count = (size_t)size;
    random_increasing(random, paces_of(input)->value, (size_t)size, 1, slowest_pace(input, size));
    return choose_long_train(input, random);
}

static bool make_descending(struct input *input, int64_t size, struct random *random) {
    make_ascending(input, size, random);
    for (int64_t i = 0; i < size; i++)
        paces_of(input)->value[i] = slowest_pace(input, size) + 1 - paces_of(input)->value[i];
    return true;
}

static bool make_ties(struct input *input, int64_t size, struct random *random) {
    struct column *paces = paces_of(input);
    int64_t slowest = FFWD_MIN(4 * size, slowest_pace(input, size));
    for (int dividing = 1; dividing >= 0; dividing--)
        for (int64_t pace = slowest; pace > 0 && (int64_t)paces->count < size; pace--)
            if ((MANY_DIVISORS % pace == 0) == dividing) column_add(paces, pace);
    random_shuffle(random, paces->value, paces->count);
    return end_in_tie(input, MANY_DIVISORS, random);
}

static bool make_few(struct input *input, int64_t size, struct random *random) {
    int64_t count = random_between(random, FFWD_MIN(size, 2), FFWD_MIN(size, 5));
    choose_paces(input, count, SLOWEST - 1000, SLOWEST, random);
    *compartments_of(input) = random_between(random, LONGEST / 2, LONGEST);
    return true;
}

/* Paces p and p + 1 enter together at each multiple of p * (p + 1), and 1 apart just after. */
static bool make_close(struct input *input, int64_t size, struct random *random) {
    int64_t pace = SLOWEST - random_between(random, 1, 1000);
    int64_t count = FFWD_MIN(size, 2);
    choose_paces(input, count, pace, pace + count - 1, random);
    int64_t most_cycles = LONGEST / (2 * pace + 1) - 1;
    int64_t cycles = random_between(random, most_cycles / 2, most_cycles);
    int64_t steps = random_between(random, 0, 2);
    return end_in_tie(input, (cycles * (pace + 1) + steps) * pace, random);
}

/* Lowers the least pace to 1, so that somebody enters at every moment. */
static void put_pace_one(struct column *paces) {
    int64_t *least = paces->value;
    for (size_t i = 1; i < paces->count; i++)
        if (paces->value[i] < *least) least = &paces->value[i];
    *least = 1;
}

/* The slowest conductor has the highest id, and comes just too late for the last compartment. */
static bool make_edge(struct input *input, int64_t size, struct random *random) {
    int64_t slowest = slowest_pace(input, size);
    choose_paces(input, size - 1, 1, slowest - 1, random);
    if (size > 1) put_pace_one(paces_of(input));
    column_add(paces_of(input), slowest);
    int64_t moment = slowest * random_magnitude(random, 1, 100000);
    for (int64_t i = 0; i < size; i++)
        *compartments_of(input) += moment / paces_of(input)->value[i] + 1;
    (*compartments_of(input))--;
    return true;
}

static bool make_clock(struct input *input, int64_t size, struct random *random) {
    (void)size;
    column_add(paces_of(input), SLOWEST - random_slack(random, 1000));
    return choose_long_train(input, random);
}

static bool make_lopsided(struct input *input, int64_t size, struct random *random) {
    struct column *paces = paces_of(input);
    for (int64_t pace = 1; pace < size; pace++) column_add(paces, pace);
    column_add(paces, slowest_pace(input, size));
    random_shuffle(random, paces->value, paces->count);
    return choose_long_train(input, random);
}

static bool make_start(struct input *input, int64_t size, struct random *random) {
    choose_paces(input, size, 1, slowest_pace(input, size), random);
    *compartments_of(input) = size;
    return true;
}

static bool make_short(struct input *input, int64_t size, struct random *random) {
    make_start(input, size, random);
    *compartments_of(input) += random_between(random, 1, size);
    return true;
}

const struct family conductors_families[] = {
    {.name = "tiny",
     .purpose = "at most 5 conductors and 29 compartments, to follow by hand",
     .make = make_tiny,
     .varies = true},
    {.name = "modest",
     .purpose = "a train short enough to play out, with many small ties",
     .make = make_modest},
    {.name = "random", .purpose = "random paces on the longest train", .make = make_random},
    {.name = "slow",
     .purpose = "only slow conductors, so that the clock runs far",
     .make = make_slow},
    {.name = "fast",
     .purpose = "the smallest paces there are, on a train of any length",
     .make = make_fast},
    {.name = "ascending",
     .purpose = "paces sorted from fastest to slowest",
     .make = make_ascending},
    {.name = "descending",
     .purpose = "paces sorted from slowest to fastest",
     .make = make_descending},
    {.name = "ties",
     .purpose = "the train ends inside a tie of up to thousands of conductors",
     .make = make_ties},
    {.name = "few",
     .purpose = "a few huge paces: times pass 2^53, where doubles skip integers",
     .make = make_few},
    {.name = "close",
     .purpose = "the last two entries tie or nearly tie, very late on the clock",
     .make = make_close},
    {.name = "edge",
     .purpose = "the slowest pace just misses the last tie: a window one too short fails",
     .make = make_edge},
    {.name = "clock",
     .purpose = "one slow conductor: the clock reaches 2 * 10^18",
     .make = make_clock},
    {.name = "lopsided",
     .purpose = "one huge pace among the smallest: a careless bisection overflows",
     .make = make_lopsided},
    {.name = "start", .purpose = "k = n: the train is full at time 0", .make = make_start},
    {.name = "short",
     .purpose = "n <= 2k: most conductors never reach a second compartment",
     .make = make_short},
    {0},
};
