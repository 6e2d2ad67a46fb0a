/* Primes up to 2^63. */
#ifndef FFWD_LAYOUT_PRIMES_H
#define FFWD_LAYOUT_PRIMES_H

#include "layout/layout.h"

bool is_prime(int64_t number);
/* The prime in the range at or below the value, or else above it, or else the value itself. */
int64_t prime_near(int64_t value, int64_t least, int64_t most);

#endif
