/* The rules, played out compartment by compartment, for tests. */
#ifndef FFWD_TESTS_NAIVE_CONDUCTORS_H
#define FFWD_TESTS_NAIVE_CONDUCTORS_H

#include <stddef.h>
#include <stdint.h>

enum { NAIVE_MOST_CONDUCTORS = 256 };

/* Writes who (from 0) enters compartment m + 1, and when, to taker[m] and time[m]. */
void conductors_naive(size_t compartments, const uint32_t *pace, size_t count, size_t *taker,
                      int64_t *time);

#endif
