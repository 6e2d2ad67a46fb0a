/* The `main` of the bundle that solves Conductors on a judge. */
#include "engines/conductors/last.h"

#include "kernels/portable/conductors.h"

#include "bundles/submission.h"
#include "kernels/generic/conductors.h"

const struct ffwd_conductors_kernels *ffwd_for_conductors(void) {
    return &conductors_kernels;
}

int main(void) {
    int64_t compartments = read_number(1, 1000000000000000000);
    size_t count = (size_t)read_number(1, 10000000);
    uint32_t *pace = FFWD_TAKE(&memory, uint32_t, count);
    int64_t *last = FFWD_TAKE(&memory, int64_t, count);
    require(!memory.failed, "out of memory");
    for (size_t i = 0; i < count; i++) pace[i] = (uint32_t)read_number(1, 10000000);
    struct ffwd_crew crew = ffwd_crew_of(pace, (size_t)FFWD_MIN((int64_t)count, compartments), 1);
    require(!ffwd_is_past_the_clock(&crew, compartments), "the train is too long");
    require(ffwd_number_last_entries(&crew, compartments, last, &memory), "out of memory");
    begin_output();
    for (size_t i = 0; i < count; i++) write_number(last[i], ' ', i + 1 == count);
    return 0;
}
