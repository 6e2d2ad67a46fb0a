/* The `main` of the bundle that solves Conductors on a judge. */
#include "engines/conductors/crowds.h"
#include "engines/conductors/last.h"

#include "kernels/portable/conductors.h"

#include "bundles/submission.h"
#include "kernels/generic/conductors.h"

const struct ffwd_conductors_kernels *ffwd_for_conductors(void) {
    return &conductors_kernels;
}

/* The contest's paces are distinct. Equal ones are right without crowds too, only slower. */
bool ffwd_crowds_find(struct ffwd_crowds *crowds, const struct ffwd_crew *crew, const uint32_t *age,
                      uint32_t oldest, struct ffwd_arena *arena) {
    struct ffwd_crowds none = {crew, age, oldest, 0, NULL, crew->pace};
    *crowds = none;
    return !arena->failed;
}

bool ffwd_crowds_count(const struct ffwd_crowds *crowds, uint32_t *size, uint32_t *behind,
                       struct ffwd_arena *arena) {
    (void)crowds, (void)size, (void)behind, (void)arena;
    return true;
}

int main(void) {
    int64_t compartments = read_number(1, 1000000000000000000);
    size_t count = (size_t)read_number(1, 10000000);
    uint32_t *pace = FFWD_TAKE(&memory, uint32_t, count);
    int64_t *last = FFWD_TAKE(&memory, int64_t, count);
    require(!memory.failed, "out of memory");
    for (size_t i = 0; i < count; i++) pace[i] = (uint32_t)read_number(1, 10000000);
    struct ffwd_crew crew = ffwd_crew_of(pace, (size_t)FFWD_MIN((int64_t)count, compartments), 1);
    require(ffwd_number_last_entries(&crew, compartments, last) == FFWD_INSPECTED,
            "the train is too long");
    begin_output();
    for (size_t i = 0; i < count; i++) write_number(last[i], ' ', i + 1 == count);
    return 0;
}
