/* Generators. A released family never changes: users keep `gen` command lines. */
#include "lib/bits.h"
#include "problems/conductors/conductors.h"

#define LONGEST CONDUCTORS_CONTEST_COMPARTMENTS
#define MANY_DIVISORS INT64_C(963761198400) /* it has 6,720 */

static int64_t slowest_pace(int64_t size) {
    return FFWD_MAX(size, CONDUCTORS_CONTEST_PACE);
}

static void choose_paces(struct draft *draft, int64_t count, int64_t least, int64_t most,
                         struct random *random) {
    draft->list[0].count = (size_t)count;
    random_increasing(random, draft->list[0].value, (size_t)count, least, most);
    random_shuffle(random, draft->list[0].value, (size_t)count);
}

static bool choose_long_train(struct draft *draft, struct random *random) {
    draft->extent = LONGEST - random_slack(random, 1000000);
    return true;
}

/* Ends the train with the first, the last or any one of those who enter at `moment`. */
static bool end_in_tie(struct draft *draft, int64_t moment, struct random *random) {
    int64_t tied = 0;
    for (size_t i = 0; i < draft->list[0].count; i++) {
        int64_t pace = draft->list[0].value[i];
        draft->extent += (moment + pace - 1) / pace;
        tied += moment % pace == 0;
    }
    int64_t place = random_between(random, -tied / 4, tied + tied / 4);
    draft->extent += random->on_the_limits ? (tied + 1) / 2 : FFWD_MAX(1, FFWD_MIN(place, tied));
    return true;
}

static bool make_tiny(struct draft *draft, int64_t size, struct random *random) {
    int64_t count = random_between(random, 1, FFWD_MIN(size, 5));
    choose_paces(draft, count, 1, 8, random);
    draft->extent = count + random_between(random, 0, 24);
    return true;
}

static bool make_modest(struct draft *draft, int64_t size, struct random *random) {
    choose_paces(draft, size, 1, FFWD_MIN(3 * size, slowest_pace(size)), random);
    draft->extent = random_between(random, size, 30 * size);
    return true;
}

static bool make_random(struct draft *draft, int64_t size, struct random *random) {
    choose_paces(draft, size, 1, slowest_pace(size), random);
    return choose_long_train(draft, random);
}

static bool make_slow(struct draft *draft, int64_t size, struct random *random) {
    int64_t slowest = slowest_pace(size);
    choose_paces(draft, size - size / 10, slowest / 10, slowest, random);
    return choose_long_train(draft, random);
}

static bool make_fast(struct draft *draft, int64_t size, struct random *random) {
    choose_paces(draft, size, 1, size, random);
    draft->extent = random_magnitude(random, size, LONGEST);
    return true;
}

static bool make_ascending(struct draft *draft, int64_t size, struct random *random) {
    draft->list[0].count = (size_t)size;
    random_increasing(random, draft->list[0].value, (size_t)size, 1, slowest_pace(size));
    return choose_long_train(draft, random);
}

static bool make_descending(struct draft *draft, int64_t size, struct random *random) {
    make_ascending(draft, size, random);
    for (int64_t i = 0; i < size; i++)
        draft->list[0].value[i] = slowest_pace(size) + 1 - draft->list[0].value[i];
    return true;
}

static bool make_ties(struct draft *draft, int64_t size, struct random *random) {
    struct list *paces = &draft->list[0];
    int64_t slowest = FFWD_MIN(4 * size, slowest_pace(size));
    for (int dividing = 1; dividing >= 0; dividing--)
        for (int64_t pace = slowest; pace > 0 && (int64_t)paces->count < size; pace--)
            if ((MANY_DIVISORS % pace == 0) == dividing) list_push(paces, pace);
    random_shuffle(random, paces->value, paces->count);
    return end_in_tie(draft, MANY_DIVISORS, random);
}

static bool make_few(struct draft *draft, int64_t size, struct random *random) {
    int64_t count = random_between(random, FFWD_MIN(size, 2), FFWD_MIN(size, 5));
    choose_paces(draft, count, CONDUCTORS_CONTEST_PACE - 1000, CONDUCTORS_CONTEST_PACE, random);
    draft->extent = random_between(random, LONGEST / 2, LONGEST);
    return true;
}

/* Paces p and p + 1 enter together at each multiple of p * (p + 1), and 1 apart just after. */
static bool make_close(struct draft *draft, int64_t size, struct random *random) {
    int64_t pace = CONDUCTORS_CONTEST_PACE - random_between(random, 1, 1000);
    int64_t count = FFWD_MIN(size, 2);
    choose_paces(draft, count, pace, pace + count - 1, random);
    int64_t most_cycles = LONGEST / (2 * pace + 1) - 1;
    int64_t cycles = random_between(random, most_cycles / 2, most_cycles);
    int64_t steps = random_between(random, 0, 2);
    return end_in_tie(draft, (cycles * (pace + 1) + steps) * pace, random);
}

/* Lowers the least pace to 1, so that somebody enters at every moment. */
static void put_pace_one(struct list *paces) {
    int64_t *least = paces->value;
    for (size_t i = 1; i < paces->count; i++)
        if (paces->value[i] < *least) least = &paces->value[i];
    *least = 1;
}

/* The slowest conductor has the highest id, and comes just too late for the last compartment. */
static bool make_edge(struct draft *draft, int64_t size, struct random *random) {
    int64_t slowest = slowest_pace(size);
    choose_paces(draft, size - 1, 1, slowest - 1, random);
    if (size > 1) put_pace_one(&draft->list[0]);
    list_push(&draft->list[0], slowest);
    int64_t moment = slowest * random_magnitude(random, 1, 100000);
    for (int64_t i = 0; i < size; i++) draft->extent += moment / draft->list[0].value[i] + 1;
    draft->extent--;
    return true;
}

static bool make_clock(struct draft *draft, int64_t size, struct random *random) {
    (void)size;
    list_push(&draft->list[0], CONDUCTORS_CONTEST_PACE - random_slack(random, 1000));
    return choose_long_train(draft, random);
}

static bool make_lopsided(struct draft *draft, int64_t size, struct random *random) {
    struct list *paces = &draft->list[0];
    for (int64_t pace = 1; pace < size; pace++) list_push(paces, pace);
    list_push(paces, slowest_pace(size));
    random_shuffle(random, paces->value, paces->count);
    return choose_long_train(draft, random);
}

static bool make_start(struct draft *draft, int64_t size, struct random *random) {
    choose_paces(draft, size, 1, slowest_pace(size), random);
    draft->extent = size;
    return true;
}

static bool make_short(struct draft *draft, int64_t size, struct random *random) {
    make_start(draft, size, random);
    draft->extent += random_between(random, 1, size);
    return true;
}

const struct family conductors_families[] = {
    {"tiny", "at most 5 conductors and 29 compartments, to follow by hand", make_tiny},
    {"modest", "a train short enough to play out, with many small ties", make_modest},
    {"random", "random paces on the longest train", make_random},
    {"slow", "only slow conductors, so that the clock runs far", make_slow},
    {"fast", "the smallest paces there are, on a train of any length", make_fast},
    {"ascending", "paces sorted from fastest to slowest", make_ascending},
    {"descending", "paces sorted from slowest to fastest", make_descending},
    {"ties", "the train ends inside a tie of up to thousands of conductors", make_ties},
    {"few", "a few huge paces: times pass 2^53, where doubles skip integers", make_few},
    {"close", "the last two entries tie or nearly tie, very late on the clock", make_close},
    {"edge", "the slowest pace just misses the last tie: a window one too short fails", make_edge},
    {"clock", "one slow conductor: the clock reaches 2 * 10^18", make_clock},
    {"lopsided", "one huge pace among the smallest: a careless bisection overflows", make_lopsided},
    {"start", "k = n: the train is full at time 0", make_start},
    {"short", "n <= 2k: most conductors never reach a second compartment", make_short},
    {NULL, NULL, NULL},
};
