#include "tools/stress/plan.h"

#include "problems/assets.h"

#include <math.h>
#include <stdlib.h>

static bool add_given(struct plan *plan, struct given given, struct fault *fault) {
    struct given *grown = realloc(plan->given, (plan->givens + 1) * sizeof *grown);
    if (!grown) {
        buffer_free(&given.text);
        return FAULT_NO_MEMORY(fault);
    }
    plan->given = grown;
    grown[plan->givens++] = given;
    return true;
}

bool plan_add_samples(struct plan *plan, struct fault *fault) {
    const struct task *task = plan->task;
    const struct asset *sample = NULL;
    for (int number = 1; task->problem && (sample = asset_next(task->name, "samples", sample));
         number++) {
        struct given given = {.sample = number};
        struct input input = {0};
        struct bounds bounds;
        bool read =
            (buffer_append(&given.text, sample->bytes, sample->length) || FAULT_NO_MEMORY(fault)) &&
            task_read(task, &given.text, &input, &bounds, fault);
        bool fits = read && task_size_of(task, &input) <= plan->size;
        input_close(&input);
        if (!fits) buffer_free(&given.text);
        if (fits ? !add_given(plan, given, fault) : !read && fault->blame != BLAME_INPUT)
            return false;
    }
    return true;
}

bool plan_add_file(struct plan *plan, const char *file, struct buffer text, struct fault *fault) {
    if (!add_given(plan, (struct given){.file = file, .text = text}, fault)) return false;
    plan->runs = (int64_t)plan->givens;
    return task_tidy(plan->task, &plan->given[plan->givens - 1].text, fault);
}

void plan_close(struct plan *plan) {
    for (size_t i = 0; i < plan->givens; i++) buffer_free(&plan->given[i].text);
    free(plan->given);
}

/* Small inputs are cheap and find most bugs, so half of the runs stay small, and sizes then climb
 * ever faster. */
static int64_t size_at(const struct plan *plan, double progress) {
    int64_t least = plan->task->least_size;
    double small = (double)FFWD_MIN(plan->size, SMALL_SIZE);
    if (progress < 0.5) return least + (int64_t)(2 * progress * (small - (double)least + 1));
    double climbed = 2 * progress - 1;
    return (int64_t)(small * pow((double)plan->size / small, climbed * climbed * climbed));
}

/* The families take turns, and each ends with a run at full size. Early on, the first family
 * (the tiny one) also has every other run, so that what is found first is small already. Halfway,
 * each has the seed that puts its values exactly on the limits. */
struct origin plan_origin(const struct plan *plan, int64_t run) {
    if (run < (int64_t)plan->givens) return (struct origin){.given = &plan->given[run]};
    int64_t step = run - (int64_t)plan->givens;
    if (plan->has_generator) return (struct origin){.recipe.seed = plan->seed + (uint64_t)step};
    const struct task *task = plan->task;
    const struct family *const *family = plan->family ? &plan->family : task->family;
    int64_t families = plan->family ? 1 : (int64_t)task->families;
    int64_t growing = FFWD_MAX(plan->runs - (int64_t)plan->givens - families, 0);
    if (step >= growing)
        return (struct origin){
            .recipe = {family[step - growing], task->subtask, plan->size, plan->seed}};

    double progress = (double)step / (double)growing;
    int64_t turn = progress < 0.4 ? step % 2 * (step / 2 % families) : step % families;
    /* A layout's first four families vary most from seed to seed, so they share those runs. */
    if (!task->problem && !plan->family && step % 2 == 0) turn = step / 2 % 4;
    if (!task->problem && step % 2) turn = step / 2 % families;
    struct random random = random_seeded(plan->seed, "stress");
    random.state += (uint64_t)step;
    bool on_the_limits = step >= growing / 2 && step < growing / 2 + families;
    uint64_t seed = on_the_limits ? DEFAULT_SEED : random_word(&random) % 1000000000;
    return (struct origin){.recipe = {family[turn], task->subtask, size_at(plan, progress), seed}};
}
