/* Finds where each orbit is born. */
#include "engines/shuffler/orbits.h"

struct birth {
    int64_t window;
    int64_t offset;
};

/* From one key entry to the next, every window is `width` wide. The gap alone is
 * divided, and the offset is carried afterwards, so that no division waits for the one before. */
/*@ requires 1 <= width <= 10000000 && 0 <= last.offset < width;
    requires 0 <= last.window <= previous < entry <= 1000000000000000000;
    assigns \nothing;
    ensures crosses(previous, entry, width, last.window, last.offset, \result.window,
   \result.offset); ensures 0 <= \result.offset < width; ensures last.window <= \result.window <=
   entry; */
FFWD_INLINE struct birth next_birth(struct birth last, int64_t previous, int64_t entry,
                                    int64_t width) {
    int64_t gap = entry - previous;
    int64_t offset = last.offset + gap % width;
    int64_t carry = offset >= width;
    struct birth next = {last.window + gap / width + carry, offset - width * carry};
    return next;
}

/*@ requires 1 <= count <= 10000000 && \valid_read(key + (0 .. count - 1));
    requires \valid(born + (0 .. count - 1)) && \valid(offset + (0 .. count - 1));
    requires born == key || \separated(born + (0 .. count - 1), key + (0 .. count - 1));
    requires key[0] == 0 && \forall integer i; 1 <= i < count ==>
        key[i - 1] < key[i] <= 1000000000000000000;
    ensures born[0] == 0 && offset[0] == 0 && \forall integer i; 1 <= i < count ==>
        0 <= offset[i] < i && 0 <= born[i];
 */
static void walk_key(const int64_t *key, uint32_t count, int64_t *born, uint32_t *offset) {
    struct birth birth = {0, 0};
    int64_t previous = 0;
    born[0] = 0;
    offset[0] = 0;
    /*@ loop invariant 1 <= i <= count && born[0] == 0 && offset[0] == 0;
        loop invariant 0 <= birth.window <= previous == \at(key[\at(i, Here) - 1], Pre);
        loop invariant 0 <= birth.offset < i;
        loop invariant birth.window == born[i - 1] && birth.offset == offset[i - 1];
        loop invariant \forall integer j; i <= j < count ==> key[j] == \at(key[j], Pre);
        loop invariant \forall integer j; 1 <= j < i ==> 0 <= offset[j] < j && 0 <= born[j];
        loop assigns i, birth, previous, born[1 .. count - 1], offset[1 .. count - 1]; */
    for (uint32_t i = 1; i < count; i++) {
        birth = next_birth(birth, previous, key[i], i);
        previous = key[i];
        born[i] = birth.window;
        offset[i] = (uint32_t)birth.offset;
        /*@ assert \forall integer j; 0 <= j < i ==>
                born[j] == \at(born[j], LoopCurrent) && offset[j] == \at(offset[j], LoopCurrent); */
        /*@ assert crosses(\at(key[\at(i, Here) - 1], Pre), \at(key[\at(i, Here)], Pre), i,
                           born[i - 1], offset[i - 1], born[i], offset[i]); */
    }
}

void ffwd_find_births(struct ffwd_orbits *orbits, const int64_t *key, uint32_t *offset) {
    uint32_t last = orbits->count - 1;
    uint64_t last_entry = (uint64_t)key[last];
    int64_t *born = orbits->birth.word;
    walk_key(key, orbits->count, born, offset);
    /* The last key entry's window starts at its offset before it, which gives away the sum. */
    orbits->born_sum = (uint64_t)born[last] * orbits->count - (last_entry - offset[last]);
    for (uint32_t i = orbits->count; i % FFWD_FANOUT; i++) born[i] = INT64_MAX;
}

int ffwd_shift_for_places(const struct ffwd_orbits *orbits) {
    int shift = 32 - __builtin_clz(orbits->count);
    return orbits->birth.word[orbits->count - 1] < INT64_MAX >> shift ? shift : 0;
}
