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

bool ffwd_answer_queries(struct ffwd_shuffle shuffle, int workers, struct ffwd_arena *arena) {
    struct ffwd_orbits orbits = {shuffle.key_count, shuffle.spent_key, NULL, 0};
    struct ffwd_placing placing;
    struct ffwd_stages stages;
    struct ffwd_sweeps sweeps;
    ffwd_orbits_init(&orbits, &placing, workers, arena);
    ffwd_stages_init(&stages, &orbits, shuffle, workers, arena);
    ffwd_sweeps_init(&sweeps, &stages, arena);
    if (arena->failed) return false;
    uint32_t *offset = (uint32_t *)stages.staged; /* the queries need that memory only later */

    ffwd_find_births(&orbits, shuffle.key, offset);
    ffwd_find_places(&placing, offset);
    ffwd_sort_into_stages(&stages);
    ffwd_sweep_stages(&sweeps);
    ffwd_collect_values(&stages);
    return true;
}
