/* The Shuffler handle: every natural is some orbit's element in some window, and each question
 * goes from one of those two descriptions to the other. */
#include "lib/check.h"
#include "lib/shuffler/key.h"
#include "lib/shuffler/orbits.h"
#include "lib/wavelet.h"

#include <stdlib.h>

struct ffwd_shuffler {
    struct ffwd_orbits orbits;
    int64_t *start;     /* of the window in which each orbit is born */
    uint32_t *orbit_at; /* the inverse of orbits.place */
    struct ffwd_wavelet places;
    struct ffwd_arena arena;
};

struct element {
    int64_t window;
    uint32_t place; /* of its orbit */
};

static void build_shuffler(ffwd_shuffler *shuffler, const int64_t *key, uint32_t count) {
    struct ffwd_orbits *orbits = &shuffler->orbits;
    ffwd_orbits_init(orbits, key, count, &shuffler->arena, ffwd_cpu_has_vectors());
    shuffler->start = FFWD_TAKE(&shuffler->arena, int64_t, count);
    shuffler->orbit_at = FFWD_TAKE(&shuffler->arena, uint32_t, count);
    for (uint32_t i = 0; i < count; i++) shuffler->start[i] = key[i] - orbits->offset[i];

    /* The offsets are spent and orbit_at is not yet filled, so the wavelet can work in them. */
    memcpy(orbits->offset, orbits->place, count * sizeof *orbits->place);
    ffwd_wavelet_init(&shuffler->places, orbits->offset, shuffler->orbit_at, count,
                      &shuffler->arena);
    for (uint32_t i = 0; i < count; i++) shuffler->orbit_at[orbits->place[i]] = i;
}

ffwd_status ffwd_shuffler_new(const int64_t *key, size_t key_count, ffwd_shuffler **shuffler,
                              ffwd_error *error) {
    FFWD_TRY(ffwd_key_check(key, key_count, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(shuffler, error));
    uint32_t count = (uint32_t)key_count;
    size_t room = ffwd_orbits_room(count) + FFWD_ROOM(int64_t, count) + FFWD_ROOM(uint32_t, count) +
                  ffwd_wavelet_room(count);
    ffwd_shuffler *made = (ffwd_shuffler *)malloc(sizeof *made);
    if (!made || !ffwd_arena_open(&made->arena, room)) {
        free(made);
        return FFWD_OUT_OF_MEMORY(error);
    }
    build_shuffler(made, key, count);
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

static struct element element_of(const ffwd_shuffler *shuffler, int64_t natural) {
    uint32_t width = count_up_to(shuffler->start, shuffler->orbits.count, natural);
    int64_t beyond = natural - shuffler->start[width - 1];
    struct element element;
    element.window = shuffler->orbits.born[width - 1] + beyond / width;
    element.place = ffwd_wavelet_select(&shuffler->places, width, (uint32_t)(beyond % width));
    return element;
}

/* False if the natural does not fit. */
static bool natural_of(const ffwd_shuffler *shuffler, struct element element, int64_t *natural) {
    uint32_t width = count_up_to(shuffler->orbits.born, shuffler->orbits.count, element.window);
    int64_t first =
        shuffler->start[width - 1] + ffwd_wavelet_rank(&shuffler->places, width, element.place);
    int64_t windows = element.window - shuffler->orbits.born[width - 1];
    if (windows > (INT64_MAX - first) / width) return false;
    *natural = first + windows * width;
    return true;
}

ffwd_status ffwd_shuffler_value(const ffwd_shuffler *shuffler, int64_t index, int64_t *value,
                                ffwd_error *error) {
    FFWD_TRY(FFWD_CHECK_GIVEN(shuffler, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(value, error));
    FFWD_TRY(ffwd_check_range("the index", index, 0, FFWD_SHUFFLER_MAX_INDEX, error));
    const struct ffwd_orbits *orbits = &shuffler->orbits;
    int64_t orbit = index % orbits->count;
    struct element element = {orbits->born[orbit] + index / orbits->count, orbits->place[orbit]};
    (void)natural_of(shuffler, element, value); /* it fits: S[x] <= x + the last key entry */
    return FFWD_OK;
}

ffwd_status ffwd_shuffler_index(const ffwd_shuffler *shuffler, int64_t value, int64_t *index,
                                ffwd_error *error) {
    FFWD_TRY(FFWD_CHECK_GIVEN(shuffler, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(index, error));
    FFWD_TRY(ffwd_check_range("the value", value, 0, INT64_MAX, error));
    struct element element = element_of(shuffler, value);
    uint32_t orbit = shuffler->orbit_at[element.place];
    int64_t rounds = element.window - shuffler->orbits.born[orbit];
    if (rounds > (INT64_MAX - orbit) / shuffler->orbits.count)
        return FFWD_FAIL(error, FFWD_OVERFLOW, FFWD_NO_INDEX,
                         "the index of %" PRId64 " does not fit in 63 bits", value);
    *index = rounds * shuffler->orbits.count + orbit;
    return FFWD_OK;
}

ffwd_status ffwd_shuffler_left(const ffwd_shuffler *shuffler, int64_t rounds, int64_t index,
                               int64_t *value, ffwd_error *error) {
    FFWD_TRY(FFWD_CHECK_GIVEN(shuffler, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(value, error));
    FFWD_TRY(ffwd_check_range("the number of rounds", rounds, 0, INT64_MAX, error));
    FFWD_TRY(ffwd_check_range("the index", index, 0, INT64_MAX, error));
    struct element element = element_of(shuffler, index);
    if (rounds <= INT64_MAX - element.window) {
        element.window += rounds;
        if (natural_of(shuffler, element, value)) return FFWD_OK;
    }
    return FFWD_FAIL(error, FFWD_OVERFLOW, FFWD_NO_INDEX,
                     "G[%" PRId64 "] after %" PRId64 " rounds does not fit in 63 bits", index,
                     rounds);
}
