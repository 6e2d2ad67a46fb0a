/* A crowd meets a tie at each of its earlier entries. If the tie holds last entries, each of them
 * must learn how many of the crowd have a higher id. Going down the ids, either each of the crowd
 * tells the tie, or each last entry asks the crowd: whichever are fewer. */
#include "engines/conductors/crowds.h"

enum {
    FEW = 4,     /* conductors of one pace, or entries of one conductor: sieving them is cheaper */
    HARMONIC = 3 /* see ffwd_may_have_crowds */
};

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

/* The sieve takes `rate` steps for each age. Distinct paces make that under 1 + ln count, which is
 * about 0.7 for each bit of the count, and a little more is still cheaper than finding crowds. */
bool ffwd_may_have_crowds(const struct ffwd_crew *crew, uint32_t oldest) {
    int bits = 64 - __builtin_clzll(crew->count);
    return crew->speeds.rate * oldest >
           (double)(bits + HARMONIC) * (double)FFWD_MAX(oldest, crew->count);
}

static bool is_crowd(const struct ffwd_crowds *crowds, uint32_t pace) {
    return pace <= crowds->slowest && crowds->of_pace[pace].members > FEW;
}

bool ffwd_set_crowds_aside(struct ffwd_crowds *crowds, struct ffwd_sieve *sieve,
                           struct ffwd_arena *arena) {
    const struct ffwd_crew *crew = crowds->crew;
    if (!ffwd_may_have_crowds(crew, crowds->oldest)) return true;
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

static void resize_tie(const struct ffwd_sieve *sieve, uint32_t age, int64_t change) {
    int64_t size = sieve->size[age] + (sieve->excess[age] + change);
    sieve->size[age] = (uint8_t)FFWD_MIN(size, (int64_t)FFWD_NEARLY_FULL);
    sieve->excess[age] = (uint32_t)size - sieve->size[age];
}

/* Goes over every meeting: first to size the ties and the lists, and then to fill the lists. */
static void meet(const struct ffwd_crowds *crowds, struct meetings meetings) {
    for (uint32_t pace = 1; pace <= crowds->slowest; pace++) {
        struct ffwd_crowd crowd = crowds->of_pace[pace];
        if (crowd.members <= FEW) continue;
        for (uint32_t age = crowd.age + pace; age <= crowds->oldest; age += pace) {
            struct tie *tie = &meetings.tie[age];
            if (!meetings.told_age) resize_tie(meetings.sieve, age, crowd.members);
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
            resize_tie(meetings.sieve, pace, -1);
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
