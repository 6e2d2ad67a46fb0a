/* Query x asks for an element of orbit x mod n, which is x / n windows on from that orbit's birth
 * (orbits.h has these words, and a picture). Its value is the start of that window, plus the
 * orbit's rank there: the number of orbits that have been born by then and have a lower place.
 *
 * Every orbit that has been born has an element in each window since. So window w starts at the sum
 * of w - born[i] over those orbits, and one sweep over the births, which keeps that sum and a set
 * of their places, answers each query as it passes the query's window. */
#include "engines/shuffler/values.h"

#include "engines/shuffler/orbits.h"
#include "engines/shuffler/stages.h"
#include "engines/shuffler/sweep.h"

/* Places go into the words of their windows if there is room, and else into arrays of their own. */
static void make_room_for_places(struct ffwd_orbits *orbits, struct ffwd_stages *stages,
                                 struct ffwd_arena *arena) {
    orbits->birth.shift = stages->staged.shift = ffwd_shift_for_places(orbits);
    if (orbits->birth.shift > 0) return;
    orbits->birth.place = FFWD_TAKE(arena, uint32_t, orbits->count + FFWD_ORBIT_PADDING);
    stages->staged.place = FFWD_TAKE(arena, uint32_t, stages->most_batches * FFWD_BATCH);
}

bool ffwd_answer_queries(struct ffwd_shuffle shuffle, int workers, struct ffwd_values *values,
                         struct ffwd_arena *arena) {
    struct ffwd_orbits orbits = {shuffle.key_count, {shuffle.spent_key, NULL, 0}, 0};
    struct ffwd_stages stages;
    struct ffwd_sweeps sweeps;
    if (!shuffle.spent_key)
        orbits.birth.word = FFWD_TAKE(arena, int64_t, orbits.count + FFWD_ORBIT_PADDING);
    size_t spare_bytes = ffwd_room_for_places(orbits.count) * sizeof(uint32_t);
    ffwd_stages_init(&stages, &orbits, shuffle, spare_bytes, workers, arena);
    ffwd_sweeps_init(&sweeps, &stages, arena);
    if (arena->failed) return false;
    uint32_t *offset = (uint32_t *)stages.staged.word; /* the queries need that memory only later */

    ffwd_find_births(&orbits, shuffle.key, offset);
    make_room_for_places(&orbits, &stages, arena);
    if (arena->failed) return false;
    ffwd_find_places(&orbits, offset, workers);
    ffwd_sort_into_stages(&stages);
    ffwd_sweep_stages(&sweeps);
    values->value = shuffle.value;
    values->staged = stages.batches > 0 ? stages.staged.word : NULL;
    return true;
}

/* Masks stand in for a branch, which would be a coin toss. */
void ffwd_collect_values(const void *context, size_t first, size_t count, int64_t *collected) {
    const struct ffwd_values *values = (const struct ffwd_values *)context;
    const int64_t *value = values->value + first;
    const int64_t *staged = values->staged;
    if (!staged) {
        memmove(collected, value, count * sizeof *value);
        return;
    }
    for (size_t j = 0; j < count; j++) {
        int64_t if_staged = -(int64_t)(value[j] < 0);
        const int64_t *at = staged + (~value[j] & if_staged);
        __builtin_prefetch(at + 16);
        collected[j] = (*at & if_staged) | (value[j] & ~if_staged);
    }
}
