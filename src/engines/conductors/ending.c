/* Works out ages by division, which is quicker than keeping them. */
#include "engines/conductors/ending.h"

/* `wait` is counted from the moment after the end. One who would enter at the end's very time, but
 * after the taker of the last compartment, finds the train full. */
/*@ requires wait < pace <= 10000000;
    assigns \nothing;
    ensures is_last_age(\result, wait, pace, is_after_taker); */
FFWD_INLINE uint32_t age_of_last_entry(uint32_t wait, uint32_t pace, bool is_after_taker) {
    uint32_t age = pace - 1 - wait;
    return age == 0 && is_after_taker ? pace : age;
}

/* Turns waits into ages. The first `early` conductors are not after the taker. */
/*@ requires count <= FFWD_GROUP && \valid(age + (0 .. count - 1));
    requires \valid_read(pace + (0 .. count - 1));
    requires \separated(age + (0 .. count - 1), pace + (0 .. count - 1));
    requires \forall integer i; 0 <= i < count ==> age[i] < pace[i] <= 10000000;
    ensures \forall integer i; 0 <= i < count ==>
        is_last_age(age[i], \old(age[i]), \old(pace[i]), i >= early ? 1 : 0); */
static void age_entries(const uint32_t *pace, uint32_t *age, uint32_t count, uint32_t early) {
    /*@ loop invariant 0 <= i <= count;
        loop invariant \forall integer j; 0 <= j < count ==> pace[j] == \at(pace[j], Pre);
        loop invariant \forall integer j; i <= j < count ==> age[j] == \at(age[j], Pre);
        loop invariant \forall integer j; 0 <= j < i ==>
            is_last_age(age[j], \at(age[j], Pre), \at(pace[j], Pre), j >= early ? 1 : 0);
        loop assigns i, age[0 .. count - 1]; */
    for (uint32_t i = 0; i < count; i++) age[i] = age_of_last_entry(age[i], pace[i], i >= early);
}

void ffwd_find_ages(const struct ffwd_ending *ending, size_t first, size_t count, uint32_t *age) {
    const uint32_t *pace = ending->crew.pace + first;
    size_t early = FFWD_MAX(ending->end.conductor + 1, first) - first;
    ffwd_for_conductors()->count_entries(pace, count, ending->end.time + 1, age);
    age_entries(pace, age, (uint32_t)count, (uint32_t)early);
}

/* Each age has `rate` entries. Distinct paces make that under 1 + ln count, which is about 0.7 for
 * each bit of the count. */
double ffwd_crowding(const struct ffwd_crew *crew, uint32_t ages) {
    enum { TO_SPARE = 3 };
    int bits = 64 - __builtin_clzll(crew->count);
    return crew->speeds.rate * ages / (bits + TO_SPARE) / (double)FFWD_MAX(ages, crew->count);
}
