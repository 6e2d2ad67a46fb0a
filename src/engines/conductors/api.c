/* The public functions of Conductors: checks of their arguments, and the handle. */
#include "base/arena.h"
#include "engines/conductors/last.h"
#include "engines/conductors/train.h"
#include "engines/workers.h"
#include "ffwd/conductors.h"
#include "os/parallel.h"

#include <stdlib.h>

struct ffwd_conductors {
    struct ffwd_crew crew; /* those who enter at all */
    size_t count;
    int64_t compartments;
    struct ffwd_entry end; /* into the last compartment */
    struct ffwd_arena arena;
};

static ffwd_status check_train(int64_t compartments, const uint32_t *pace, size_t count,
                               ffwd_error *error) {
    FFWD_TRY(ffwd_check_range("the number of compartments", compartments, 1,
                              FFWD_CONDUCTORS_MAX_COMPARTMENTS, error));
    FFWD_TRY(ffwd_check_range("the number of conductors", (int64_t)count, 1,
                              FFWD_CONDUCTORS_MAX_COUNT, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(pace, error));
    return ffwd_check_positive("pace", pace, count, FFWD_CONDUCTORS_MAX_PACE, error);
}

ffwd_status ffwd_conductors_last_parallel(int64_t compartments, const uint32_t *pace, size_t count,
                                          int64_t *last, int threads, ffwd_error *error) {
    FFWD_TRY(ffwd_choose_workers(&threads, error));
    FFWD_TRY(check_train(compartments, pace, count, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(last, error));
    struct ffwd_call call;
    ffwd_call_open(&call);
    struct ffwd_numbering numbering;
    ffwd_status status =
        ffwd_number_train(&numbering, compartments, pace, count, threads, &call.arena, error);
    struct ffwd_list_filling answers = {ffwd_make_answers, &numbering, last, count};
    if (status == FFWD_OK) ffwd_parallel_for(numbering.ending.crew.parts, ffwd_fill_list, &answers);
    (void)ffwd_call_close(&call, true, error);
    return status;
}

ffwd_status ffwd_conductors_last(int64_t compartments, const uint32_t *pace, size_t count,
                                 int64_t *last, ffwd_error *error) {
    return ffwd_conductors_last_parallel(compartments, pace, count, last, 1, error);
}

ffwd_status ffwd_conductors_new(int64_t compartments, const uint32_t *pace, size_t count,
                                ffwd_conductors **train, ffwd_error *error) {
    FFWD_TRY(check_train(compartments, pace, count, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(train, error));
    struct ffwd_crew crew;
    FFWD_TRY(ffwd_board_train(compartments, pace, count, 1, &crew, error));
    struct ffwd_entry end = ffwd_find_entry(&crew, compartments);

    ffwd_conductors *made = calloc(1, sizeof *made);
    uint32_t *copy = made ? FFWD_TAKE(&made->arena, uint32_t, crew.count) : NULL;
    if (!copy) {
        free(made);
        return FFWD_OUT_OF_MEMORY(error);
    }
    crew.pace = memcpy(copy, pace, crew.count * sizeof *pace);
    *made = (ffwd_conductors){crew, count, compartments, end, made->arena};
    *train = made;
    return FFWD_OK;
}

void ffwd_conductors_free(ffwd_conductors *train) {
    if (train) ffwd_arena_close(&train->arena);
    free(train);
}

ffwd_status ffwd_conductors_who(const ffwd_conductors *train, int64_t compartment,
                                int64_t *conductor, int64_t *time, ffwd_error *error) {
    FFWD_TRY(FFWD_CHECK_GIVEN(train, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(conductor, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(time, error));
    FFWD_TRY(ffwd_check_range("the compartment", compartment, 1, train->compartments, error));
    struct ffwd_entry entry = train->end;
    if (compartment < train->compartments) entry = ffwd_find_entry(&train->crew, compartment);
    *conductor = (int64_t)entry.conductor + 1;
    *time = entry.time;
    return FFWD_OK;
}

ffwd_status ffwd_conductors_by(const ffwd_conductors *train, int64_t time, int64_t *entered,
                               ffwd_error *error) {
    FFWD_TRY(FFWD_CHECK_GIVEN(train, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(entered, error));
    FFWD_TRY(ffwd_check_range("the time", time, 0, FFWD_CONDUCTORS_MAX_TIME, error));
    *entered = time >= train->end.time
                   ? train->compartments
                   : ffwd_entries_before(&train->crew, 0, train->crew.count, time + 1);
    return FFWD_OK;
}

/* When a conductor leaves the compartment that they are in at `last_chance`. */
/*@ requires 0 <= last_chance <= FFWD_CLOCK_LIMIT && 1 <= pace <= 10000000;
    assigns \nothing;
    ensures \result == (last_chance / pace + 1) * pace;
    ensures last_chance < \result <= last_chance + pace; */
static int64_t finishing_time(int64_t last_chance, int64_t pace) {
    return last_chance - last_chance % pace + pace;
}

ffwd_status ffwd_conductors_totals(const ffwd_conductors *train, int64_t *checked,
                                   int64_t *finished, ffwd_error *error) {
    FFWD_TRY(FFWD_CHECK_GIVEN(train, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(checked, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(finished, error));
    for (size_t i = 0; i < train->crew.count; i++) {
        int64_t pace = train->crew.pace[i];
        /* In the last tie, those after the taker of the last compartment find nothing left. */
        int64_t last_chance = train->end.time - (i > train->end.conductor);
        finished[i] = finishing_time(last_chance, pace);
        checked[i] = finished[i] / pace;
    }
    for (size_t i = train->crew.count; i < train->count; i++) checked[i] = finished[i] = 0;
    return FFWD_OK;
}
