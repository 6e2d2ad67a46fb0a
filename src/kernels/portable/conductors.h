/* The Conductors kernel that divides, in integers. */
#ifndef FFWD_KERNELS_PORTABLE_CONDUCTORS_H
#define FFWD_KERNELS_PORTABLE_CONDUCTORS_H

#include "kernels/conductors.h"
#include "kernels/portable/lanes.h"

/*@ requires 0 <= time <= 4000000000000000001 && count <= 10000000;
    requires \valid_read(pace + (0 .. count - 1));
    requires \forall integer i; 0 <= i < count ==> 1 <= pace[i] <= 10000000;
    requires wait == \null || (\valid(wait + (0 .. count - 1)) &&
             \separated(wait + (0 .. count - 1), pace + (0 .. count - 1)));
    ensures 0 <= \result <= FFWD_PLENTY; */
static int64_t count_entries(const uint32_t *pace, size_t count, int64_t time, uint32_t *wait) {
    int64_t total = 0;
    /*@ loop invariant 0 <= i <= count && 0 <= total <= FFWD_PLENTY;
        loop invariant \forall integer j; i <= j < count ==> 1 <= pace[j] <= 10000000;
        loop assigns i, total, wait[0 .. count - 1]; */
    for (size_t i = 0; i < count; i++) {
        int64_t step = pace[i];
        int64_t since = (time + step - 1) % step;
        total += (time + step - 1) / step;
        total = FFWD_MIN(total, FFWD_PLENTY);
        if (wait) wait[i] = (uint32_t)(step - 1 - since);
    }
    return total;
}

#endif
