/* Seeded random numbers (SplitMix64), the same on every platform.
 *
 * Users keep `gen` command lines, so what these functions give must never change. C leaves the
 * order of operands and arguments open: draw at most once in an expression. */
#ifndef FFWD_LAYOUT_RANDOM_H
#define FFWD_LAYOUT_RANDOM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { DEFAULT_SEED = 1 };

struct random {
    uint64_t state;
    bool on_the_limits;
};

/* Each name has its own stream for each seed. */
struct random random_seeded(uint64_t seed, const char *name);
uint64_t random_word(struct random *random);
int64_t random_between(struct random *random, int64_t least, int64_t most);
/* Every order of magnitude above `least` is about as likely as any other. */
int64_t random_magnitude(struct random *random, int64_t least, int64_t most);
/* How far to stay from a limit: up to `most`, but 0 for the default seed. */
int64_t random_slack(struct random *random, int64_t most);
void random_shuffle(struct random *random, int64_t *value, size_t count);
/* Distinct values in increasing order. The range must hold that many. */
void random_increasing(struct random *random, int64_t *value, size_t count, int64_t least,
                       int64_t most);
void sort_increasing(int64_t *value, size_t count);

#endif
