/* The rules, played out round by round, for tests. */
#ifndef FFWD_TESTS_NAIVE_SHUFFLER_H
#define FFWD_TESTS_NAIVE_SHUFFLER_H

#include <stddef.h>
#include <stdint.h>

/* Plays one round on the first `length` elements of G, which must reach past the key. Writes what
 * the key takes to `taken`, and returns how many elements remain. */
size_t shuffler_naive_round(int64_t *source, size_t length, const int64_t *key, size_t count,
                            int64_t *taken);

#endif
