/* The rules, played out second by second, for tests. */
#ifndef FFWD_TESTS_NAIVE_DAGGERS_H
#define FFWD_TESTS_NAIVE_DAGGERS_H

#include <stddef.h>
#include <stdint.h>

enum { NAIVE_MOST_LENGTH = 200 };

/* The least seconds with these shields and this period, or -1. */
int32_t daggers_naive(uint32_t length, const uint32_t *shield, size_t count, uint32_t period);

#endif
