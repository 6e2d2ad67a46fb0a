#include "cli/stress/plan.h"

#include "cli/input.h"
#include "lib/bits.h"
#include "problems/assets.h"

#include <errno.h>
#include <math.h>

enum { SMALL_SIZE = 24, LARGEST_FILE = 1 << 30 };

bool plan_add_samples(struct plan *plan, struct fault *fault) {
    const struct kit *kit = plan->problem->kit;
    const struct asset *sample = NULL;
    for (int number = 1; number <= MOST_SAMPLES; number++) {
        sample = asset_next(plan->problem->name, "samples", sample);
        if (!sample) break;
        struct draft *draft = &plan->given_draft[plan->given];
        if (!kit_parse(kit, source_memory(sample->bytes, sample->length), draft, fault))
            return false;
        if (kit_size(kit, draft) <= plan->size)
            plan->given_origin[plan->given++] = (struct origin){.sample = number};
        else
            draft_close(draft);
    }
    return true;
}

/* Solving it first refuses a bad file in the words that `ffwd PROBLEM` would use. */
bool plan_add_file(struct plan *plan, const char *file, struct fault *fault) {
    int descriptor = input_open(file, fault);
    if (descriptor < 0) return false;
    struct text input = {0};
    struct text answer = {0};
    bool added = (text_read(&input, descriptor, LARGEST_FILE) ||
                  FAULT(fault, BLAME_SYSTEM, "cannot read: %s", strerror(errno))) &&
                 problem_answer(plan->problem, source_text(&input), &answer, fault) &&
                 kit_parse(plan->problem->kit, source_text(&input), plan->given_draft, fault);
    input_close(descriptor);
    text_free(&input);
    text_free(&answer);
    plan->runs = plan->given = 1;
    return added;
}

void plan_close(struct plan *plan) {
    for (int i = 0; i < MOST_SAMPLES; i++) draft_close(&plan->given_draft[i]);
}

/* Small inputs are cheap and find most bugs, so half of the runs stay small, and sizes then climb
 * ever faster. */
static int64_t size_at(const struct plan *plan, double progress) {
    int64_t least = plan->problem->kit->least_size;
    double small = (double)FFWD_MIN(plan->size, SMALL_SIZE);
    if (progress < 0.5) return least + (int64_t)(2 * progress * (small - (double)least + 1));
    double climbed = 2 * progress - 1;
    return (int64_t)(small * pow((double)plan->size / small, climbed * climbed * climbed));
}

/* The families take turns, and each ends with a run at full size. Early on, the first family
 * (the tiny one) also has every other run, so that what is found first is small already. Halfway,
 * each has the seed that puts its values exactly on the limits. */
struct origin plan_origin(const struct plan *plan, int64_t run) {
    if (run < plan->given) return plan->given_origin[run];
    const struct kit *kit = plan->problem->kit;
    int64_t families = (int64_t)kit_family_count(kit);
    int64_t step = run - plan->given;
    int64_t growing = FFWD_MAX(plan->runs - plan->given - families, 0);
    if (step >= growing)
        return (struct origin){&kit->families[step - growing], plan->size, plan->seed, 0};

    double progress = (double)step / (double)growing;
    int64_t family = step % families;
    if (progress < 0.4) family = step % 2 * (step / 2 % families);
    struct random random = random_seeded(plan->seed, "stress");
    random.state += (uint64_t)step;
    bool on_the_limits = step >= growing / 2 && step < growing / 2 + families;
    uint64_t seed = on_the_limits ? DEFAULT_SEED : random_word(&random) % 1000000000;
    return (struct origin){&kit->families[family], size_at(plan, progress), seed, 0};
}

bool plan_draft(const struct plan *plan, int64_t run, struct draft *draft, struct fault *fault) {
    struct origin origin = plan_origin(plan, run);
    if (origin.family) return kit_generate(origin.family, origin.size, origin.seed, draft, fault);
    if (!draft_open(draft, draft_numbers(&plan->given_draft[run]), fault)) return false;
    draft_copy(draft, &plan->given_draft[run]);
    return true;
}
