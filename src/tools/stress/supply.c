/* Gives a trial its input, from wherever the plan says, and decides whether to compare answers. */
#include "layout/write.h"
#include "tools/stress/stress.h"

enum { TINY_SIZE = 5, MOST_MISSES = 3 };

size_t family_number(const struct stress *stress, struct origin origin) {
    const struct task *task = stress->plan.task;
    size_t number = 0;
    while (number < task->families && task->family[number] != origin.recipe.family) number++;
    return number;
}

bool has_large_values(struct origin origin) {
    if (!origin.recipe.family) return origin.stand_in > NEXT_TINY_INPUT;
    return origin.recipe.family->values != VALUES_SMALL;
}

int64_t reach_for(const struct stress *stress, struct origin origin) {
    const struct reference_reach *reach = &stress->search.reference;
    return has_large_values(origin) ? reach->with_any_values : reach->with_small_values;
}

int64_t size_for_reference(struct input_notes notes) {
    if (notes.origin.recipe.family) return notes.origin.recipe.size;
    return notes.origin.stand_in ? notes.profile.size : (int64_t)notes.profile.tokens;
}

/* Any brute force should manage these. */
static bool is_easy(struct input_notes notes) {
    int64_t size = size_for_reference(notes);
    if (notes.origin.stand_in) return false;
    if (!notes.origin.recipe.family) return size <= SMALL_SIZE;
    return size <= (has_large_values(notes.origin) ? 2 : TINY_SIZE);
}

static bool begin_running(struct stress *stress, struct trial *trial) {
    struct input_notes notes = *notes_of(stress, trial);
    bool is_chosen = notes.origin.given || stress->plan.supply == SUPPLY_EVERY_INPUT;
    bool compares = is_chosen || size_for_reference(notes) <= reach_for(stress, notes.origin);
    if (notes.origin.is_only_timed && stress->scheduler.rules.has[ROLE_REFERENCE]) compares = false;
    if (!can_compare(stress)) compares = trial->has_answer;
    if (stress->phase == SANITIZING) compares = false;
    trial->needs_answer = is_easy(notes);
    if (!is_chosen && !trial->needs_answer) limit_reference(stress, trial);
    return trial_begin(trial, &stress->scheduler.rules, compares ? GOAL_COMPARE : GOAL_RUN,
                       stress->scheduler.fault);
}

/* Measures the input, and writes it in the exact layout. */
static bool take_input(struct stress *stress, struct trial *trial, const struct input *input) {
    notes_of(stress, trial)->profile = profile_of_input(stress->plan.task, input);
    if (!reach_add(&stress->search.reach, input)) return FAULT_NO_MEMORY(stress->scheduler.fault);
    return input_text(input, &trial->input, stress->scheduler.fault);
}

static bool take_text(struct stress *stress, struct trial *trial) {
    if (!task_has_layout(stress->plan.task)) {
        notes_of(stress, trial)->profile = profile_of_text(&trial->input);
        return task_tidy(stress->plan.task, &trial->input, stress->scheduler.fault);
    }
    struct input input;
    struct bounds bounds;
    bool taken =
        task_read(stress->plan.task, &trial->input, &input, &bounds, stress->scheduler.fault) &&
        take_input(stress, trial, &input);
    input_close(&input);
    return taken;
}

static bool begin_given(struct stress *stress, struct trial *trial, const struct test *test) {
    trial->has_answer = test->has_answer;
    if (test->flags.count > 0) trial->flags = test->flags;
    if (!buffer_copy(&trial->input, &test->input) || !buffer_copy(&trial->answer, &test->answer))
        return FAULT_NO_MEMORY(stress->scheduler.fault);
    return take_text(stress, trial) && begin_running(stress, trial);
}

/* A family that finds no input costs only its run, and after a few such runs it is left out. */
static enum beginning begin_family(struct stress *stress, struct trial *trial,
                                   struct origin origin) {
    struct fault *fault = stress->scheduler.fault;
    int *misses = &stress->search.misses[family_number(stress, origin)];
    if (*misses >= MOST_MISSES) return NOTHING_NOW;
    struct input input;
    bool made = task_generate(stress->plan.task, origin.recipe, &input, fault) &&
                take_input(stress, trial, &input);
    input_close(&input);
    if (made) return begun_if(begin_running(stress, trial));
    if (fault->blame != BLAME_LAYOUT) return BEGINNING_FAULT;
    stress->search.latest_miss = *fault;
    ++*misses;
    return NOTHING_NOW;
}

static bool mutate_sample(struct stress *stress, struct origin origin, struct input *input) {
    const struct plan *plan = &stress->plan;
    struct input sample;
    struct bounds bounds;
    bool made =
        task_read(plan->task, &plan->given.test[origin.turn % plan->given.count].input, &sample,
                  &bounds, stress->scheduler.fault) &&
        layout_mutate(input, &sample, plan->subtask, origin.recipe.seed, stress->scheduler.fault);
    input_close(&sample);
    return made && task_size_of(plan->task, input) <= plan->size;
}

/* Its counts stay small enough for a brute force. */
static bool draw_quoted(struct stress *stress, struct origin origin, struct input *input) {
    enum { LARGEST_COUNT = 2000 };
    const struct plan *plan = &stress->plan;
    struct family family = {.name = "quoted",
                            .counts = COUNTS_LIKE_VALUES,
                            .values = VALUES_QUOTED,
                            .constructs = true,
                            .quotes = {plan->quotes.value, plan->quotes.count, origin.turn}};
    int64_t size =
        FFWD_MIN(FFWD_MIN(plan->size, LARGEST_COUNT), stress->search.reference.with_any_values);
    return size > 0 && layout_generate(input, &family, plan->subtask, size, origin.recipe.seed,
                                       stress->scheduler.fault);
}

/* NOTHING_NOW if there is no such input, and the run is then its family's after all. */
static enum beginning begin_stand_in(struct stress *stress, struct trial *trial,
                                     struct origin origin) {
    struct fault *fault = stress->scheduler.fault;
    bool is_mutant = origin.stand_in == MUTATED_SAMPLE;
    if (is_mutant ? stress->plan.given.count == 0 : stress->plan.quotes.count == 0)
        return NOTHING_NOW;
    struct input input;
    fault->blame = BLAME_INPUT;
    bool made = input_open(&input, &stress->plan.task->layout) || FAULT_NO_MEMORY(fault);
    if (made)
        made =
            is_mutant ? mutate_sample(stress, origin, &input) : draw_quoted(stress, origin, &input);
    if (made) made = take_input(stress, trial, &input);
    input_close(&input);
    if (!made) return fault->blame == BLAME_SYSTEM ? BEGINNING_FAULT : NOTHING_NOW;
    notes_of(stress, trial)->origin = (struct origin){.stand_in = origin.stand_in};
    return begun_if(begin_running(stress, trial));
}

/* Sets `found` if there is another input that has not been tried. */
static bool enumerate(struct stress *stress, struct trial *trial, struct input *input,
                      bool *found) {
    struct fault *fault = stress->scheduler.fault;
    while (stress->search.enumeration == ENUMERATED && !*found) {
        stress->search.enumeration = enumerator_next(&stress->search.enumerator, input, fault);
        if (stress->search.enumeration != ENUMERATED) break;
        if (!take_input(stress, trial, input)) return false;
        int64_t known = set_add(&stress->search.enumerated, fingerprint_of(&trial->input), 0);
        if (known == SET_NO_MEMORY) return FAULT_NO_MEMORY(fault);
        *found = known == SET_ABSENT;
    }
    return stress->search.enumeration != ENUMERATION_FAULT;
}

static enum beginning begin_enumerated(struct stress *stress, struct trial *trial) {
    struct input input;
    bool found = false;
    bool well = input_open(&input, &stress->plan.task->layout)
                    ? enumerate(stress, trial, &input, &found)
                    : FAULT_NO_MEMORY(stress->scheduler.fault);
    input_close(&input);
    if (well && !found) return NOTHING_NOW;
    return begun_if(well && begin_running(stress, trial));
}

/* The least inputs in order. They cannot be made again, so only the search has them. */
static enum beginning begin_tiny(struct stress *stress, struct trial *trial) {
    if (stress->phase != SEARCHING) return NOTHING_NOW;
    notes_of(stress, trial)->origin = (struct origin){.stand_in = NEXT_TINY_INPUT};
    return begin_enumerated(stress, trial);
}

enum beginning stress_begin(struct stress *stress, struct trial *trial, struct origin origin) {
    enum beginning beginning = NOTHING_NOW;
    if (origin.stand_in == NEXT_TINY_INPUT)
        beginning = begin_tiny(stress, trial);
    else if (origin.stand_in)
        beginning = begin_stand_in(stress, trial, origin);
    if (beginning != NOTHING_NOW) return beginning;
    origin.stand_in = NO_STAND_IN;
    origin.is_sifted = false;
    if (is_futile(stress, origin)) return NOTHING_NOW;
    notes_of(stress, trial)->origin = origin;
    if (origin.given) return begun_if(begin_given(stress, trial, origin.given));
    if (origin.recipe.family) return begin_family(stress, trial, origin);
    if (stress->plan.supply == SUPPLY_EVERY_INPUT) return begin_enumerated(stress, trial);
    trial->seed = origin.recipe.seed;
    return begun_if(
        trial_begin(trial, &stress->scheduler.rules, GOAL_GENERATE, stress->scheduler.fault));
}

bool stress_admit_sifted(struct stress *stress, struct trial *trial) {
    notes_of(stress, trial)->origin.is_sifted = true;
    return take_text(stress, trial) && begin_running(stress, trial);
}

bool stress_admit_generated(struct stress *stress, struct trial *trial) {
    if (take_text(stress, trial)) return begin_running(stress, trial);
    return blame_generated_input(stress->scheduler.fault, trial->seed);
}
