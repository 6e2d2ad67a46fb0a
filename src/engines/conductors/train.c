/* Checks a train against the clock, before the method takes it. */
#include "engines/conductors/train.h"

#include "ffwd/conductors.h"

_Static_assert(FFWD_CLOCK_LIMIT == FFWD_CONDUCTORS_MAX_TIME, "the method has its own copy");

ffwd_status ffwd_board_train(int64_t compartments, const uint32_t *pace, size_t count, int workers,
                             struct ffwd_crew *crew, ffwd_error *error) {
    *crew = ffwd_crew_of(pace, (size_t)FFWD_MIN(compartments, (int64_t)count), workers);
    if (!ffwd_is_past_the_clock(crew, compartments)) return FFWD_OK;
    return FFWD_FAIL(error, FFWD_INVALID, FFWD_NO_INDEX,
                     "compartment %" PRId64 " is entered after time %" PRId64
                     ", the limit of the clock",
                     compartments, FFWD_CONDUCTORS_MAX_TIME);
}

ffwd_status ffwd_number_train(struct ffwd_numbering *numbering, int64_t compartments,
                              const uint32_t *pace, size_t count, int workers,
                              struct ffwd_arena *arena, ffwd_error *error) {
    struct ffwd_crew crew;
    FFWD_TRY(ffwd_board_train(compartments, pace, count, workers, &crew, error));
    return ffwd_number_entries(numbering, crew, compartments, arena) ? FFWD_OK
                                                                     : FFWD_OUT_OF_MEMORY(error);
}
