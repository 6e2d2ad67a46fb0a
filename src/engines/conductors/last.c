/* The end is the entry into the last compartment, n. An entry's age is how long before the end it
 * comes, and the entries of one age are a tie. A conductor's last compartment is n, less the
 * entries that follow their last one: all the younger ones, and those behind it in its tie.
 *
 * With n = 10 and the paces 3, 5 and 6, the end is the first conductor's entry at time 12.
 *
 *     age            0  1  2  3  4  5  6
 *     who enters     1  -  2  1  -  -  1, 3
 *     younger ones   0  1  1  2  3  3  3
 *
 * The third conductor's last entry has the age 6 and nobody behind it, so it is into 10 - 3 - 0.
 * Neither ages nor answers are kept: each is made when it is wanted. */
#include "engines/conductors/last.h"

#include "engines/conductors/plain.h"

bool ffwd_number_entries(struct ffwd_numbering *numbering, struct ffwd_crew crew,
                         int64_t compartments, struct ffwd_arena *arena) {
    struct ffwd_ending ending = {crew, compartments, ffwd_find_entry(&crew, compartments)};
    struct ffwd_ties ties = {.ages = (uint32_t)FFWD_MIN(crew.speeds.slowest + 1, ending.end.time)};
    *numbering = (struct ffwd_numbering){.ending = ending, .ties = ties};
    if ((uint64_t)crew.count * crew.count <= ties.ages) {
        numbering->way = FFWD_BY_COUNTING;
    } else if (ffwd_count_ties(&numbering->ties, &ending, arena)) {
        numbering->way = FFWD_FROM_TIES;
    } else {
        numbering->way = FFWD_KNOWN;
        numbering->known = ffwd_number_plainly(&ending, arena);
    }
    return !arena->failed;
}

/* Whoever last entered at time 0 is in the compartment of their own number. */
static void answer_from_ties(const struct ffwd_numbering *numbering, size_t first, size_t count,
                             const uint32_t *age, int64_t *last) {
    const struct ffwd_ties ties = numbering->ties;
    const int64_t compartments = numbering->ending.compartments;
    for (size_t i = 0; i < count; i++) FFWD_PREFETCH_FAR(&ties.younger_in_block[age[i]]);
    for (size_t i = 0; i < count; i++) {
        int64_t following = ffwd_entries_younger(&ties, age[i]) + ties.behind[first + i];
        last[i] = age[i] < ties.ages ? compartments - following : (int64_t)(first + i + 1);
    }
}

/* For a few slow conductors it is less work to count each one's way up to their last entry. */
static void answer_by_counting(const struct ffwd_ending *ending, size_t first, size_t count,
                               const uint32_t *age, int64_t *last) {
    const struct ffwd_crew *crew = &ending->crew;
    for (size_t i = 0; i < count; i++) {
        int64_t time = ending->end.time - age[i];
        last[i] = ffwd_entries_before(crew, 0, first + i + 1, time + 1) +
                  ffwd_entries_before(crew, first + i + 1, crew->count, time);
    }
}

static void answer_group(const struct ffwd_numbering *numbering, size_t first, size_t count,
                         int64_t *last) {
    if (numbering->way == FFWD_KNOWN) {
        memcpy(last, numbering->known + first, count * sizeof *last);
        return;
    }
    uint32_t age[FFWD_GROUP];
    ffwd_find_ages(&numbering->ending, first, count, age);
    if (numbering->way == FFWD_FROM_TIES)
        answer_from_ties(numbering, first, count, age, last);
    else
        answer_by_counting(&numbering->ending, first, count, age, last);
}

void ffwd_make_answers(const void *context, size_t first, size_t count, int64_t *last) {
    const struct ffwd_numbering *numbering = context;
    size_t entering = FFWD_MIN(count, FFWD_MAX(numbering->ending.crew.count, first) - first);
    for (size_t done = 0; done < entering; done += FFWD_GROUP)
        answer_group(numbering, first + done, ffwd_group_from(done, entering), last + done);
    memset(last + entering, 0, (count - entering) * sizeof *last);
}
