/* A crowd meets a tie at each of its earlier entries. If the tie holds last entries, each of them
 * must learn how many of the crowd have a higher id. Going down the ids, either each of the crowd
 * tells the tie, or each last entry asks the crowd: whichever are fewer. */
#include "engines/conductors/crowds.h"

enum { FEW = 4 }; /* conductors of one pace, or entries of one conductor: sieving them is cheaper */

struct ffwd_crowd {
    uint32_t members;
    uint32_t age;    /* the least of their last entries' ages */
    uint32_t passed; /* members so far, going down the ids */
    uint32_t tells;  /* where its list of ties ends */
};

struct tie {
    uint32_t last_entries;
    uint32_t asks; /* where its list of crowds ends */
    uint32_t told;
};

struct meetings {
    const struct ffwd_sieve *sieve;
    struct tie *tie;
    uint32_t *told_age;
    uint32_t *asked_pace;
};

static bool is_crowd(const struct ffwd_crowds *crowds, uint32_t pace) {
    return pace <= crowds->slowest && crowds->of_pace[pace].members > FEW;
}

bool ffwd_set_crowds_aside(struct ffwd_crowds *crowds, struct ffwd_sieve *sieve,
                           struct ffwd_arena *arena) {
    const struct ffwd_crew *crew = crowds->crew;
    if (ffwd_crowding(crew, crowds->oldest) <= 1) return true;
    crowds->slowest = crowds->oldest / FEW;
    crowds->of_pace = FFWD_TAKE(arena, struct ffwd_crowd, crowds->slowest + 1);
    uint32_t *sieved = FFWD_TAKE(arena, uint32_t, crew->count);
    if (arena->failed) return false;
    for (size_t i = crew->count; i-- > 0;) {
        if (crew->pace[i] > crowds->slowest) continue;
        crowds->of_pace[crew->pace[i]].members++;
        crowds->of_pace[crew->pace[i]].age = sieve->entry[i].age % crew->pace[i];
    }
    for (size_t i = 0; i < crew->count; i++)
        sieved[i] = is_crowd(crowds, crew->pace[i]) ? crowds->oldest + 1 : crew->pace[i];
    sieve->pace = sieved;
    return true;
}

/* Goes over every meeting: first to size the ties and the lists, and then to fill the lists. */
static void meet(const struct ffwd_crowds *crowds, struct meetings meetings) {
    for (uint32_t pace = 1; pace <= crowds->slowest; pace++) {
        struct ffwd_crowd crowd = crowds->of_pace[pace];
        if (crowd.members <= FEW) continue;
        for (uint32_t age = crowd.age + pace; age <= crowds->oldest; age += pace) {
            struct tie *tie = &meetings.tie[age];
            if (!meetings.told_age) meetings.sieve->size[age] += crowd.members;
            if (tie->last_entries == 0) continue;
            bool tells = crowd.members <= tie->last_entries;
            uint32_t at = tells ? crowd.tells++ : tie->asks++;
            if (meetings.told_age && tells) meetings.told_age[at] = age;
            if (meetings.asked_pace && !tells) meetings.asked_pace[at] = pace;
        }
        crowds->of_pace[pace].tells = crowd.tells;
    }
}

/* Turns a list's length into its start. */
static void place_list(uint32_t *list, uint32_t *total) {
    uint32_t length = *list;
    *list = *total;
    *total += length;
}

/* One who missed the last tie has their last entry where the others have an earlier one. The sieve
 * has counted it, so the crowd's count there is one too many. */
static bool missed_the_end(const struct ffwd_crowds *crowds, size_t conductor, uint32_t age) {
    uint32_t pace = crowds->crew->pace[conductor];
    return age == pace && is_crowd(crowds, pace);
}

static void count_behind(const struct ffwd_crowds *crowds, struct meetings meetings) {
    for (size_t i = crowds->crew->count; i-- > 0;) {
        uint32_t pace = crowds->crew->pace[i];
        struct ffwd_last_entry *entry = &meetings.sieve->entry[i];
        struct tie *tie = &meetings.tie[entry->age];
        entry->behind += tie->told;
        for (uint32_t at = tie[-1].asks; at < tie->asks; at++)
            entry->behind += crowds->of_pace[meetings.asked_pace[at]].passed;
        if (!is_crowd(crowds, pace)) continue;
        struct ffwd_crowd *crowd = &crowds->of_pace[pace];
        crowd->passed++;
        for (uint32_t at = crowd[-1].tells; at < crowd->tells; at++)
            meetings.tie[meetings.told_age[at]].told++;
        if (missed_the_end(crowds, i, entry->age)) {
            tie->told--;
            meetings.sieve->size[pace]--;
        }
    }
}

bool ffwd_add_crowds(const struct ffwd_crowds *crowds, const struct ffwd_sieve *sieve,
                     struct ffwd_arena *arena) {
    if (crowds->slowest == 0) return true;
    struct meetings meetings = {sieve, FFWD_TAKE(arena, struct tie, crowds->oldest + 2), NULL,
                                NULL};
    if (!meetings.tie) return false;
    meetings.tie++; /* so that age 0 has a list before it too */
    for (size_t i = 0; i < crowds->crew->count; i++)
        meetings.tie[sieve->entry[i].age].last_entries++;
    meet(crowds, meetings);
    uint32_t tells = 0;
    uint32_t asks = 0;
    for (uint32_t pace = 1; pace <= crowds->slowest; pace++)
        place_list(&crowds->of_pace[pace].tells, &tells);
    for (uint32_t age = 0; age <= crowds->oldest; age++) place_list(&meetings.tie[age].asks, &asks);
    meetings.told_age = FFWD_TAKE(arena, uint32_t, tells);
    meetings.asked_pace = FFWD_TAKE(arena, uint32_t, asks);
    if (!meetings.told_age || !meetings.asked_pace) return false;
    meet(crowds, meetings);
    count_behind(crowds, meetings);
    return true;
}
