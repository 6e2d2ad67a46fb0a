/* The Shuffler handle: every natural is some orbit's element in some window, and each question
 * goes from one of those two descriptions to the other. */
#include "engines/shuffler/handle.h"

#include "base/check.h"
#include "engines/shuffler/key.h"
#include "engines/shuffler/orbits.h"
#include "engines/structures/wavelet.h"

#include <stdlib.h>

struct ffwd_shuffler {
    struct ffwd_orbits orbits;
    int64_t *start;     /* of the window in which each orbit is born */
    uint32_t *orbit_at; /* the inverse of orbits.birth.place */
    struct ffwd_wavelet places;
    struct ffwd_arena arena;
};

struct element {
    int64_t window;
    uint32_t place; /* of its orbit */
};

/* The births are not packed here, so each word is a window. */
static bool build_shuffler(ffwd_shuffler *shuffler, const int64_t *key, uint32_t count,
                           struct ffwd_arena *scratch) {
    struct ffwd_orbits *orbits = &shuffler->orbits;
    orbits->count = count;
    orbits->birth.word = FFWD_TAKE(&shuffler->arena, int64_t, count + FFWD_ORBIT_PADDING);
    orbits->birth.place = FFWD_TAKE(&shuffler->arena, uint32_t, count);
    shuffler->start = FFWD_TAKE(&shuffler->arena, int64_t, count);
    shuffler->orbit_at = FFWD_TAKE(&shuffler->arena, uint32_t, count);
    uint32_t *offset = FFWD_TAKE(scratch, uint32_t, ffwd_room_for_places(count));
    if (shuffler->arena.failed || !offset) return false;
    ffwd_find_births(orbits, key, offset);
    for (uint32_t i = 0; i < count; i++) shuffler->start[i] = key[i] - offset[i];
    ffwd_find_places(orbits, offset, 1);

    /* The offsets are spent and orbit_at is not yet filled, so the wavelet can work in them. */
    memcpy(offset, orbits->birth.place, count * sizeof *orbits->birth.place);
    if (!ffwd_wavelet_init(&shuffler->places, offset, shuffler->orbit_at, count, &shuffler->arena))
        return false;
    for (uint32_t i = 0; i < count; i++) shuffler->orbit_at[orbits->birth.place[i]] = i;
    return true;
}

ffwd_status ffwd_shuffler_new(const int64_t *key, size_t key_count, ffwd_shuffler **shuffler,
                              ffwd_error *error) {
    FFWD_TRY(ffwd_key_check(key, key_count, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(shuffler, error));
    ffwd_shuffler *made = calloc(1, sizeof *made);
    struct ffwd_arena scratch = {0};
    bool is_built = made && build_shuffler(made, key, (uint32_t)key_count, &scratch);
    ffwd_arena_close(&scratch);
    if (!is_built) {
        ffwd_shuffler_free(made);
        return FFWD_OUT_OF_MEMORY(error);
    }
    *shuffler = made;
    return FFWD_OK;
}

void ffwd_shuffler_free(ffwd_shuffler *shuffler) {
    if (shuffler) ffwd_arena_close(&shuffler->arena);
    free(shuffler);
}

/* How many of the sorted values are at most `bound`. The first always is. */
static uint32_t count_up_to(const int64_t *sorted, uint32_t count, int64_t bound) {
    uint32_t last = 0;
    for (uint32_t span = count; span > 1; span -= span / 2) {
        __builtin_prefetch(&sorted[last + span / 4]);
        __builtin_prefetch(&sorted[last + span / 2 + span / 4]);
        last += span / 2 & (0U - (sorted[last + span / 2] <= bound));
    }
    return last + 1;
}

/* Replaces each natural by its window, and leaves its orbit's place as its descent's value. All of
 * them take each step together, so that their loads overlap. */
static void find_elements(const ffwd_shuffler *shuffler, int64_t *natural,
                          struct ffwd_descent *descent, size_t count) {
    for (size_t i = 0; i < count; i++) descent[i] = (struct ffwd_descent){.count = 1};
    for (uint32_t span = shuffler->orbits.count; span > 1; span -= span / 2) {
        const int64_t *halfway = shuffler->start + span / 2 - 1;
        for (size_t i = 0; i < count; i++)
            descent[i].count += span / 2 & (0U - (halfway[descent[i].count] <= natural[i]));
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t width = descent[i].count;
        int64_t beyond = natural[i] - shuffler->start[width - 1];
        descent[i].rank = (uint32_t)(beyond % width);
        natural[i] = shuffler->orbits.birth.word[width - 1] + beyond / width;
    }
    ffwd_for_wavelet()->select(&shuffler->places, descent, count);
}

static struct element element_of(const ffwd_shuffler *shuffler, int64_t natural) {
    struct ffwd_descent descent;
    find_elements(shuffler, &natural, &descent, 1);
    return (struct element){natural, descent.value};
}

/* Gives first + steps * stride, or -1 if that does not fit in 63 bits. */
/*@ requires 0 <= first && 0 <= steps && 1 <= stride;
    assigns \nothing;
    ensures \result == (first + steps * stride <= INT64_MAX ? first + steps * stride : -1); */
static int64_t step_on(int64_t first, int64_t steps, int64_t stride) {
    int64_t room = INT64_MAX - first;
    /*@ assert steps > room / stride ==> steps * stride >= (room / stride + 1) * stride > room; */
    if (steps > room / stride) return -1;
    /*@ assert steps * stride <= room / stride * stride <= room; */
    return first + steps * stride;
}

static uint32_t width_of(const ffwd_shuffler *shuffler, int64_t window) {
    return count_up_to(shuffler->orbits.birth.word, shuffler->orbits.count, window);
}

/* The natural of that rank in a window of that width, or -1 if it does not fit. */
static int64_t natural_in(const ffwd_shuffler *shuffler, int64_t window, uint32_t width,
                          uint32_t rank) {
    return step_on(shuffler->start[width - 1] + rank,
                   window - shuffler->orbits.birth.word[width - 1], width);
}

/* False if the natural does not fit. */
static bool natural_of(const ffwd_shuffler *shuffler, struct element element, int64_t *natural) {
    uint32_t width = width_of(shuffler, element.window);
    uint32_t rank = ffwd_for_wavelet()->rank(&shuffler->places, width, element.place);
    int64_t found = natural_in(shuffler, element.window, width, rank);
    if (found >= 0) *natural = found;
    return found >= 0;
}

ffwd_status ffwd_shuffler_value(const ffwd_shuffler *shuffler, int64_t index, int64_t *value,
                                ffwd_error *error) {
    FFWD_TRY(FFWD_CHECK_GIVEN(shuffler, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(value, error));
    FFWD_TRY(ffwd_check_range("the index", index, 0, FFWD_SHUFFLER_MAX_INDEX, error));
    const struct ffwd_orbits *orbits = &shuffler->orbits;
    int64_t orbit = index % orbits->count;
    struct element element = {orbits->birth.word[orbit] + index / orbits->count,
                              orbits->birth.place[orbit]};
    (void)natural_of(shuffler, element, value); /* it fits: S[x] <= x + the last key entry */
    return FFWD_OK;
}

struct ffwd_whereabouts ffwd_locate(const ffwd_shuffler *shuffler, int64_t natural) {
    struct element element = element_of(shuffler, natural);
    uint32_t width = width_of(shuffler, element.window);
    int64_t start = natural_in(shuffler, element.window, width, 0);
    return (struct ffwd_whereabouts){shuffler->orbit_at[element.place], element.window, start,
                                     width};
}

static int64_t index_of(const ffwd_shuffler *shuffler, int64_t window, uint32_t orbit) {
    return step_on(orbit, window - shuffler->orbits.birth.word[orbit], shuffler->orbits.count);
}

void ffwd_find_indices(const ffwd_shuffler *shuffler, int64_t *value, size_t count) {
    enum { GROUP = 16384 };
    for (size_t group; count > 0; count -= group, value += group) {
        struct ffwd_descent descent[GROUP];
        group = FFWD_MIN(count, (size_t)GROUP);
        find_elements(shuffler, value, descent, group);
        for (size_t i = 0; i < group; i++) descent[i].value = shuffler->orbit_at[descent[i].value];
        for (size_t i = 0; i < group; i++)
            value[i] = index_of(shuffler, value[i], descent[i].value);
    }
}

ffwd_status ffwd_shuffler_index(const ffwd_shuffler *shuffler, int64_t value, int64_t *index,
                                ffwd_error *error) {
    FFWD_TRY(FFWD_CHECK_GIVEN(shuffler, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(index, error));
    FFWD_TRY(ffwd_check_range("the value", value, 0, INT64_MAX, error));
    struct element element = element_of(shuffler, value);
    int64_t found = index_of(shuffler, element.window, shuffler->orbit_at[element.place]);
    if (found < 0)
        return FFWD_FAIL(error, FFWD_OVERFLOW, FFWD_NO_INDEX,
                         "the index of %" PRId64 " does not fit in 63 bits", value);
    *index = found;
    return FFWD_OK;
}

ffwd_status ffwd_shuffler_left(const ffwd_shuffler *shuffler, int64_t rounds, int64_t index,
                               int64_t *value, ffwd_error *error) {
    FFWD_TRY(FFWD_CHECK_GIVEN(shuffler, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(value, error));
    FFWD_TRY(ffwd_check_range("the number of rounds", rounds, 0, INT64_MAX, error));
    FFWD_TRY(ffwd_check_range("the index", index, 0, INT64_MAX, error));
    struct element element = element_of(shuffler, index);
    element.window = step_on(element.window, rounds, 1);
    if (element.window >= 0 && natural_of(shuffler, element, value)) return FFWD_OK;
    return FFWD_FAIL(error, FFWD_OVERFLOW, FFWD_NO_INDEX,
                     "G[%" PRId64 "] after %" PRId64 " rounds does not fit in 63 bits", index,
                     rounds);
}
