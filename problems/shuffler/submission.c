/* The `main` of the bundle that solves Shuffler on a judge. */
#include "engines/shuffler/values.h"

#include "kernels/portable/shuffler.h"

#include "bundles/submission.h"
#include "kernels/generic/shuffler.h"

size_t ffwd_room_for_places(uint32_t count) {
    return 3 * (size_t)count;
}

/* Undoes the births, last first: each orbit takes the free place that has its offset of free ones
 * below. Node i of a binary tree counts the free places under its left child, which is node 2i. */
void ffwd_find_places(const struct ffwd_orbits *orbits, uint32_t *room, int workers) {
    (void)workers;
    uint32_t leaves = 1;
    while (leaves < orbits->count) leaves *= 2;
    uint32_t *free_on_the_left = room + orbits->count;
    for (uint32_t first = 1; first < leaves; first *= 2)
        for (uint32_t node = first; node < 2 * first; node++)
            free_on_the_left[node] = leaves / first / 2;
    for (uint32_t i = orbits->count; i-- > 0;) {
        uint32_t rank = room[i];
        uint32_t node = 1;
        while (node < leaves) {
            uint32_t goes_right = rank >= free_on_the_left[node];
            rank -= free_on_the_left[node] & (0U - goes_right);
            free_on_the_left[node] -= 1 - goes_right;
            node = 2 * node + goes_right;
        }
        ffwd_put_element(orbits->birth, i, orbits->birth.word[i], node - leaves);
    }
}

const struct ffwd_shuffler_kernels *ffwd_for_shuffler(void) {
    return &shuffler_kernels;
}

int main(void) {
    const int64_t most = 1000000000000000000;
    uint32_t orbits = (uint32_t)read_number(1, 10000000);
    uint32_t count = (uint32_t)read_number(1, 10000000);
    int64_t *key = FFWD_TAKE(&memory, int64_t, orbits + FFWD_ORBIT_PADDING);
    int64_t *query = FFWD_TAKE(&memory, int64_t, count);
    require(!memory.failed, "out of memory");
    for (uint32_t i = 0; i < orbits; i++)
        key[i] = read_number(i ? key[i - 1] + 1 : 0, i ? most : 0);
    for (uint32_t j = 0; j < count; j++) query[j] = read_number(0, most);
    struct ffwd_shuffle shuffle = {key, orbits, key, query, query, count};
    struct ffwd_values values;
    require(ffwd_answer_queries(shuffle, 1, &values, &memory), "out of memory");
    ffwd_collect_values(&values, 0, count, query);
    begin_output();
    for (uint32_t j = 0; j < count; j++) write_number(query[j], '\n', j + 1 == count);
    return 0;
}
