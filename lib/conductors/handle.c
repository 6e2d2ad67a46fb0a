/* The Conductors handle: questions about any moment, with equal paces allowed. */
#include "lib/arena.h"
#include "lib/check.h"
#include "lib/conductors/crew.h"

#include <stdlib.h>
#include <string.h>

struct ffwd_conductors {
    struct ffwd_crew crew;
    int64_t compartments;
    struct ffwd_entry end; /* into the last compartment */
    struct ffwd_arena arena;
};

static ffwd_status find_entry(const struct ffwd_crew *crew, int64_t compartment,
                              struct ffwd_entry *entry, ffwd_error *error) {
    struct ffwd_arena scratch;
    if (!ffwd_arena_open(&scratch, FFWD_ROOM(uint32_t, crew->count)))
        return FFWD_OUT_OF_MEMORY(error);
    uint32_t *wait = FFWD_TAKE(&scratch, uint32_t, crew->count);
    ffwd_status status = ffwd_crew_find(crew, compartment, wait, entry, error);
    ffwd_arena_close(&scratch);
    return status;
}

ffwd_status ffwd_conductors_new(int64_t compartments, const uint32_t *pace, size_t count,
                                ffwd_conductors **train, ffwd_error *error) {
    struct ffwd_crew crew;
    struct ffwd_entry end;
    FFWD_TRY(ffwd_crew_init(&crew, compartments, pace, count, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(train, error));
    FFWD_TRY(find_entry(&crew, compartments, &end, error));

    ffwd_conductors *made = (ffwd_conductors *)malloc(sizeof *made);
    if (!made || !ffwd_arena_open(&made->arena, FFWD_ROOM(uint32_t, count))) {
        free(made);
        return FFWD_OUT_OF_MEMORY(error);
    }
    uint32_t *copy = FFWD_TAKE(&made->arena, uint32_t, count);
    memcpy(copy, pace, count * sizeof *pace);
    made->crew = crew;
    made->crew.pace = copy;
    made->compartments = compartments;
    made->end = end;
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
    if (compartment < train->compartments)
        FFWD_TRY(find_entry(&train->crew, compartment, &entry, error));
    *conductor = (int64_t)entry.conductor + 1;
    *time = entry.time;
    return FFWD_OK;
}

ffwd_status ffwd_conductors_by(const ffwd_conductors *train, int64_t time, int64_t *entered,
                               ffwd_error *error) {
    FFWD_TRY(FFWD_CHECK_GIVEN(train, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(entered, error));
    FFWD_TRY(ffwd_check_range("the time", time, 0, FFWD_CONDUCTORS_MAX_TIME, error));
    *entered = time >= train->end.time ? train->compartments
                                       : ffwd_crew_entries_before(&train->crew, time + 1, NULL);
    return FFWD_OK;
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
        checked[i] = last_chance / pace + 1;
        finished[i] = checked[i] * pace;
    }
    return FFWD_OK;
}
