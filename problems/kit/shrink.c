#include "problems/kit/shrink.h"

#include "lib/bits.h"

/* Failures are rarely monotone in a value. So before bisecting, every small value is tried, and
 * then those just past a power of two, where types run out of bits. */
enum { TRIED_ONE_BY_ONE = 16 };

struct shrinker {
    const struct kit *kit;
    struct draft *best;
    struct draft candidate;
    shrink_judge *judge;
    void *context;
    bool improved;
    bool stopped;
};

static struct draft *fresh_candidate(struct shrinker *shrinker) {
    draft_copy(&shrinker->candidate, shrinker->best);
    return &shrinker->candidate;
}

static bool try_candidate(struct shrinker *shrinker) {
    if (shrinker->stopped) return false;
    enum trial trial = shrinker->judge(shrinker->context, &shrinker->candidate);
    shrinker->stopped = trial == TRIAL_STOP;
    if (trial != TRIAL_KEEP) return false;
    draft_copy(shrinker->best, &shrinker->candidate);
    shrinker->improved = true;
    return true;
}

/* Drops ever shorter stretches of the lists, each list from its end. */
static void drop_stretches(struct shrinker *shrinker) {
    const struct list *list = shrinker->best->list;
    for (size_t stretch = FFWD_MAX(list[0].count, list[1].count); stretch > 1;) {
        stretch = (stretch + 1) / 2;
        for (int which = DRAFT_LISTS; which-- > 0;) {
            for (size_t end = list[which].count; end > 0 && !shrinker->stopped;) {
                size_t count = FFWD_MIN(stretch, end);
                end -= count;
                if (count == list[which].count) continue;
                list_drop(&fresh_candidate(shrinker)->list[which], end, count);
                try_candidate(shrinker);
            }
        }
    }
}

/* Number 0 is the extent; the lists' elements follow. */
static int64_t *number_in(struct draft *draft, size_t number) {
    if (number-- == 0) return &draft->extent;
    size_t first_count = draft->list[0].count;
    return number < first_count ? &draft->list[0].value[number]
                                : &draft->list[1].value[number - first_count];
}

static bool try_value(struct shrinker *shrinker, size_t number, int64_t value) {
    *number_in(fresh_candidate(shrinker), number) = value;
    return try_candidate(shrinker);
}

static void lower_number(struct shrinker *shrinker, size_t number) {
    int64_t failing = *number_in(shrinker->best, number);
    for (int64_t value = 0; value < FFWD_MIN(failing, TRIED_ONE_BY_ONE); value++)
        if (try_value(shrinker, number, value)) return;
    for (int64_t power = TRIED_ONE_BY_ONE; power < failing / 2; power *= 2)
        if (try_value(shrinker, number, power + 1)) failing = power + 1;
    for (int64_t passing = TRIED_ONE_BY_ONE - 1; failing - passing > 1;) {
        int64_t middle = passing + (failing - passing) / 2;
        *(try_value(shrinker, number, middle) ? &failing : &passing) = middle;
    }
}

static void lower_numbers(struct shrinker *shrinker) {
    for (size_t number = 0; number < draft_numbers(shrinker->best) - 1 && !shrinker->stopped;
         number++)
        lower_number(shrinker, number);
}

/* A move that works is tried again. */
static void make_joint_moves(struct shrinker *shrinker) {
    for (size_t move = 0; !shrinker->stopped;) {
        enum move result = shrinker->kit->simplify(fresh_candidate(shrinker), move);
        if (result == MOVES_EXHAUSTED) return;
        if (result == MOVE_NOT_POSSIBLE || !try_candidate(shrinker)) move++;
    }
}

bool shrink(const struct kit *kit, struct draft *best, shrink_judge *judge, void *context,
            struct fault *fault) {
    struct shrinker shrinker = {kit, best, {0}, judge, context, true, false};
    bool opened = draft_open(&shrinker.candidate, draft_numbers(best), fault);
    while (opened && shrinker.improved && !shrinker.stopped) {
        shrinker.improved = false;
        drop_stretches(&shrinker);
        make_joint_moves(&shrinker);
        lower_numbers(&shrinker);
    }
    draft_close(&shrinker.candidate);
    return opened;
}
