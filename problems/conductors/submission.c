/* The `main` of the bundle that solves Conductors on a judge. */
#include "engines/conductors/plain.h"

#include "kernels/portable/conductors.h"

#include "bundles/submission.h"
#include "kernels/generic/speeds.h"

const struct ffwd_conductors_kernels *ffwd_for_conductors(void) {
    static const struct ffwd_conductors_kernels kernels = {measure_speeds, count_entries, NULL};
    return &kernels;
}

int main(void) {
    int64_t compartments = read_number(1, 1000000000000000000);
    size_t count = (size_t)read_number(1, 10000000);
    uint32_t *pace = FFWD_TAKE(&memory, uint32_t, count);
    require(!memory.failed, "out of memory");
    for (size_t i = 0; i < count; i++) pace[i] = (uint32_t)read_number(1, 10000000);
    struct ffwd_crew crew = ffwd_crew_of(pace, (size_t)FFWD_MIN((int64_t)count, compartments), 1);
    require(!ffwd_is_past_the_clock(&crew, compartments), "the train is too long");
    struct ffwd_ending ending = {crew, compartments, ffwd_find_entry(&crew, compartments)};
    const int64_t *last = ffwd_number_plainly(&ending, &memory);
    require(last != NULL, "out of memory");
    begin_output();
    for (size_t i = 0; i < count; i++)
        write_number(i < crew.count ? last[i] : 0, ' ', i + 1 == count);
    return 0;
}
