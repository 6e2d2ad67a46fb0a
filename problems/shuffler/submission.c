/* The `main` of the bundle that solves Shuffler on a judge. */
#include "engines/shuffler/values.h"

#include "kernels/portable/shuffler.h"

#include "bundles/submission.h"
#include "kernels/generic/shuffler.h"

const struct ffwd_counting_kernels *ffwd_for_counting(void) {
    return &counting_kernels;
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
    require(ffwd_answer_queries(shuffle, 1, &memory), "out of memory");
    begin_output();
    for (uint32_t j = 0; j < count; j++) write_number(query[j], '\n', j + 1 == count);
    return 0;
}
