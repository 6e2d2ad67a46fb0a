/* Spreads the runs over the families and the sizes. */
#include "tools/stress/plan.h"

#include <math.h>

enum { MOST_SEED = 1000000000 };

static bool suits_plan(const struct plan *plan, const struct test *sample) {
    if (plan->subtask && !sample->in_subtask[plan->subtask->number]) return false;
    return !task_has_layout(plan->task) || sample->size <= plan->size;
}

bool plan_add_samples(struct plan *plan, struct fault *fault) {
    struct suite *given = &plan->given;
    if (!suite_add_samples(given, fault)) return false;
    for (size_t i = given->count; i-- > 0;)
        if (!suits_plan(plan, &given->test[i])) suite_remove(given, i);
    return true;
}

/* Small inputs are cheap and find most bugs, so half of the runs stay small, and sizes then climb
 * ever faster. */
static int64_t size_at(const struct plan *plan, double progress) {
    int64_t least = task_sizes(plan->task).least;
    double small = (double)FFWD_MIN(plan->size, SMALL_SIZE);
    if (progress < 0.5) return least + (int64_t)(2 * progress * (small - (double)least + 1));
    double climbed = 2 * progress - 1;
    return (int64_t)(small * pow((double)plan->size / small, climbed * climbed * climbed));
}

struct families {
    const struct family *const *family;
    int64_t count;
};

static struct families all_families(const struct plan *plan) {
    if (plan->family) return (struct families){&plan->family, 1};
    return (struct families){plan->task->family, (int64_t)plan->task->families};
}

static struct families varied_families(const struct plan *plan) {
    struct families all = all_families(plan);
    int64_t count = 1;
    while (count < all.count && all.family[count]->varies) count++;
    return (struct families){all.family, count};
}

/* While the sizes are small, every other run goes to a family that varies much from seed to seed,
 * so that what is found first is small already. Otherwise all of them take turns. */
static const struct family *family_for(const struct plan *plan, int64_t step, double progress) {
    struct families all = all_families(plan);
    if (progress >= 0.5) return all.family[step % all.count];
    struct families from = step % 2 == 0 ? varied_families(plan) : all;
    return from.family[step / 2 % from.count];
}

uint64_t seed_for_run(const struct plan *plan, int64_t step) {
    struct random random = random_seeded(plan->seed, "stress");
    random.state += (uint64_t)step;
    return random_word(&random) % MOST_SEED;
}

/* A problem's own families know better than these. */
static bool has_stand_ins(const struct plan *plan) {
    return !plan->family && !plan->task->family[0]->make;
}

/* A few inputs of full size come early, so that a slow program need not wait for its verdict. NULL
 * if this step has none. */
static const struct family *early_family_for(const struct plan *plan, int64_t step) {
    enum { FIRST_STEP = 120, FEWEST_RUNS = 300 };
    static const char *const names[] = {"random", "limits"};
    struct fault absent;
    if (plan->family || plan->runs < FEWEST_RUNS || step < FIRST_STEP) return NULL;
    if (step - FIRST_STEP >= (int64_t)FFWD_COUNT(names)) return NULL;
    return task_family(plan->task, names[step - FIRST_STEP], &absent);
}

/* The inputs grow, and then each family has one run at full size. Halfway, each has the seed that
 * puts its values exactly on the limits. Before that every so many runs go to the next tiny input
 * or to a mutated sample, and after it to quoted numbers. */
static struct origin origin_among_families(const struct plan *plan, int64_t step) {
    enum { STEPS_A_STAND_IN = 5, STEPS_BEFORE_ANY = 40 };
    struct families all = all_families(plan);
    int64_t growing = FFWD_MAX(plan->runs - (int64_t)plan->given.count - all.count, 0);
    if (step >= growing)
        return (struct origin){
            .recipe = {all.family[step - growing], plan->subtask, plan->size, plan->seed}};
    const struct family *early = early_family_for(plan, step);
    if (early)
        return (struct origin){.recipe = {early, plan->subtask, plan->size, plan->seed},
                               .is_only_timed = true};
    double progress = (double)step / (double)growing;
    struct origin origin = {.recipe = {family_for(plan, step, progress), plan->subtask,
                                       size_at(plan, progress), seed_for_run(plan, step)}};
    int64_t halfway = (growing + 1) / 2;
    int64_t after_limits = step - halfway - all.count;
    if (step >= halfway && after_limits < 0) {
        origin.recipe.seed = DEFAULT_SEED;
        return origin;
    }
    bool takes_tiny = step < halfway && step % STEPS_A_STAND_IN == STEPS_A_STAND_IN - 1;
    if (has_stand_ins(plan) && takes_tiny) origin.stand_in = NEXT_TINY_INPUT;
    if (!has_stand_ins(plan) || step < STEPS_BEFORE_ANY) return origin;
    origin.turn = (size_t)((step < halfway ? step : after_limits) / STEPS_A_STAND_IN);
    if (step % STEPS_A_STAND_IN == 0)
        origin.stand_in = step < halfway ? MUTATED_SAMPLE : QUOTED_NUMBERS;
    if (step >= halfway)
        origin.recipe.family = all.family[(step - step / STEPS_A_STAND_IN) % all.count];
    return origin;
}

static struct origin origin_in_later_round(const struct plan *plan, int64_t run) {
    struct plan round = *plan;
    round.given = (struct suite){0};
    round.seed += (uint64_t)(run / plan->runs);
    return origin_among_families(&round, run % plan->runs);
}

struct origin plan_origin(const struct plan *plan, int64_t run) {
    int64_t step = run - (int64_t)plan->given.count;
    if (step < 0) return (struct origin){.given = &plan->given.test[run]};
    if (plan->supply == SUPPLY_FAMILIES && run >= plan->runs)
        return origin_in_later_round(plan, run);
    if (plan->supply == SUPPLY_FAMILIES) return origin_among_families(plan, step);
    return (struct origin){.recipe.seed = plan->seed + (uint64_t)step};
}
