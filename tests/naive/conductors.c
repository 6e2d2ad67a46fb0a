/* Conductors, played out as its statement tells it. */
#include "tests/naive/conductors.h"

void conductors_naive(size_t compartments, const uint32_t *pace, size_t count, size_t *taker,
                      int64_t *time) {
    int64_t free_at[NAIVE_MOST_CONDUCTORS] = {0};
    for (size_t compartment = 0; compartment < compartments; compartment++) {
        size_t first = 0;
        for (size_t i = 1; i < count; i++)
            if (free_at[i] < free_at[first]) first = i;
        taker[compartment] = first;
        time[compartment] = free_at[first];
        free_at[first] += pace[first];
    }
}
