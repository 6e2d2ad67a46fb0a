/* Daggers, played out as its statement tells it. */
#include "tests/naive/daggers.h"

#include <stdbool.h>

int32_t daggers_naive(uint32_t length, const uint32_t *shield, size_t count, uint32_t period) {
    bool safe[NAIVE_MOST_LENGTH + 1] = {false};
    bool alive[NAIVE_MOST_LENGTH + 1] = {true};
    for (size_t i = 0; i < count; i++) safe[shield[i]] = true;
    /* A period that ends on no new shield is wasted. */
    for (uint32_t second = 1; second <= (count + 1) * period; second++) {
        for (uint32_t position = length; position > 0; position--)
            alive[position] |= alive[position - 1];
        if (alive[length]) return (int32_t)second;
        for (uint32_t position = 0; second % period == 0 && position < length; position++)
            alive[position] &= safe[position];
    }
    return -1;
}
