/* The Conductors kernel that divides, in integers. */
#ifndef FFWD_KERNELS_PORTABLE_CONDUCTORS_H
#define FFWD_KERNELS_PORTABLE_CONDUCTORS_H

#include "kernels/conductors.h"

/*@ requires 0 <= time <= FFWD_CLOCK_LIMIT + 1 && count <= FFWD_GROUP;
    requires \valid_read(pace + (0 .. count - 1));
    requires \forall integer i; 0 <= i < count ==> 1 <= pace[i] <= 10000000;
    requires \valid(wait + (0 .. count - 1));
    requires \separated(wait + (0 .. count - 1), pace + (0 .. count - 1));
    ensures \result == \min(sum_of_entries{Pre}(pace, count, time), FFWD_PLENTY);
    ensures \forall integer i; 0 <= i < count ==> wait[i] == wait_at(time, \old(pace[i])); */
static int64_t count_entries(const uint32_t *pace, size_t count, int64_t time, uint32_t *wait) {
    int64_t total = 0;
    /*@ loop invariant 0 <= i <= count && 0 <= total;
        loop invariant total == \min(sum_of_entries{Pre}(pace, i, time), FFWD_PLENTY);
        loop invariant \forall integer j; 0 <= j < count ==> pace[j] == \at(pace[j], Pre);
        loop invariant \forall integer j; 0 <= j < i ==>
            wait[j] == wait_at(time, \at(pace[j], Pre));
        loop assigns i, total, wait[0 .. count - 1]; */
    for (size_t i = 0; i < count; i++) {
        int64_t step = pace[i];
        int64_t entries = (time + step - 1) / step;
        /*@ assert step == \at(pace[\at(i, Here)], Pre); */
        /*@ assert sum_of_entries{Pre}(pace, i + 1, time) ==
                   sum_of_entries{Pre}(pace, i, time) + entries; */
        total = FFWD_MIN(total + entries, FFWD_PLENTY);
        wait[i] = (uint32_t)(step - 1 - (time + step - 1) % step);
    }
    return total;
}

#endif
