/* Runs start in the plan's order, and a failure counts only once every earlier run has passed. So
 * the finding is the same for any number of jobs. */
#include "tools/stress/stress.h"

#include <stdlib.h>

enum { TINY_SIZE = 5 };

size_t family_number(const struct stress *stress, struct origin origin) {
    const struct task *task = stress->plan.task;
    size_t number = 0;
    while (number < task->families && task->family[number] != origin.recipe.family) number++;
    return number;
}

/* A brute force may be slow in the counts or in the values, so each has a reach of its own. */
static bool has_large_values(struct origin origin) {
    return origin.recipe.family &&
           (origin.recipe.family->make || origin.recipe.family->values != VALUES_SMALL);
}

static int64_t size_for_reference(struct origin origin, const struct trial *trial) {
    return origin.recipe.family ? origin.recipe.size : (int64_t)count_tokens(&trial->input);
}

static bool begin_running(struct stress *stress, struct trial *trial, struct origin origin) {
    int64_t size = size_for_reference(origin, trial);
    bool is_tiny =
        origin.recipe.family ? size <= TINY_SIZE && !has_large_values(origin) : size <= SMALL_SIZE;
    trial->needs_answer = is_tiny || (origin.recipe.family && size <= 2);
    return trial_begin(&stress->court, trial,
                       origin.given || size <= stress->reach[has_large_values(origin)]);
}

bool stress_begin(struct stress *stress, struct trial *trial, struct origin origin) {
    struct fault *fault = stress->court.fault;
    stress->origin[court_seat_of(&stress->court, trial)] = origin;
    trial->input.length = 0;
    if (origin.given &&
        !buffer_append(&trial->input, origin.given->text.bytes, origin.given->text.length))
        return FAULT_NO_MEMORY(fault);
    if (origin.recipe.family &&
        !task_generate_text(stress->plan.task, origin.recipe, &trial->input, fault))
        return false;
    if (origin.given || origin.recipe.family) return begin_running(stress, trial, origin);
    trial->seed = origin.recipe.seed;
    trial->turn = trial->last_turn = ROLE_GENERATOR;
    return true;
}

/* Beyond the reference's reach, two runs of three go back within it. The rest, and the last of
 * each family, still try the program for its own crashes and time. */
static struct origin within_reach(const struct stress *stress, int64_t run) {
    struct origin origin = plan_origin(&stress->plan, run);
    const struct task *task = stress->plan.task;
    if (!origin.recipe.family || origin.recipe.size == stress->plan.size || run % 3 == 0)
        return origin;
    if (stress->reach[has_large_values(origin)] == 0 && !stress->plan.family && !task->problem)
        origin.recipe.family = task->family[1];
    int64_t reach = stress->reach[has_large_values(origin)];
    if (reach >= task->least_size) origin.recipe.size = FFWD_MIN(origin.recipe.size, reach);
    return origin;
}

static void back_off(struct stress *stress, const struct trial *trial, struct origin origin) {
    bool failed = trial->reference.verdict != ACCEPTED;
    if (!failed && trial->reference_seconds < stress->court.rules.limits.seconds / 2) return;
    int64_t size = size_for_reference(origin, trial);
    int64_t reach = failed ? size / 2 : size * 3 / 4;
    bool large = has_large_values(origin);
    if (large && failed && size <= TINY_SIZE) reach = 0;
    stress->reach[1] = FFWD_MIN(stress->reach[1], reach);
    if (!large || size > SMALL_SIZE) stress->reach[0] = FFWD_MIN(stress->reach[0], reach);
    if (failed)
        (void)snprintf(stress->reference_trouble, sizeof stress->reference_trouble, "%s (%.250s)",
                       verdict_name(trial->reference.verdict), trial->reference.detail);
}

void stress_count(struct stress *stress, const struct trial *trial, struct origin origin) {
    stress->family_passed[family_number(stress, origin)] = true;
    stress->peak_memory = FFWD_MAX(stress->peak_memory, trial->outcome.peak_memory);
    if (stress->passed++ == 0 || trial->outcome.cpu_seconds > stress->slowest_seconds) {
        stress->slowest_seconds = trial->outcome.cpu_seconds;
        stress->slowest = origin;
    }
    if (trial->last_turn != ROLE_CHECKER || trial->reference.verdict != ACCEPTED) return;
    stress->compared++;
    bool is_capped = origin.recipe.family && !origin.recipe.family->make &&
                     origin.recipe.family->counts == COUNTS_FEW;
    int64_t size =
        is_capped ? FFWD_MIN(origin.recipe.size, TINY_SIZE) : size_for_reference(origin, trial);
    stress->compared_size = FFWD_MAX(stress->compared_size, size);
}

void stress_keep(struct stress *stress, struct trial *trial, struct origin origin) {
    struct trial spare = stress->failure.trial;
    stress->failure.trial = *trial;
    stress->failure.found = true;
    stress->failure.origin = origin;
    trial->input = spare.input;
    trial->answer = spare.answer;
    trial->output = spare.output;
}

static bool admit_generated(struct stress *stress, struct trial *trial, struct origin origin) {
    struct fault *fault = stress->court.fault;
    if (task_tidy(stress->plan.task, &trial->input, fault))
        return begin_running(stress, trial, origin);
    struct fault cause = *fault;
    return cause.blame == BLAME_INPUT &&
           FAULT(fault, BLAME_CALL,
                 "the generator does not work: with seed %" PRIu64 ", its output at %" PRId64
                 ":%" PRId64 ": %.450s",
                 trial->seed, cause.at.line, cause.at.column, cause.message);
}

static bool conclude(struct court *court, struct trial *trial) {
    struct stress *stress = (struct stress *)court;
    struct origin origin = stress->origin[court_seat_of(court, trial)];
    if (trial->last_turn == ROLE_GENERATOR) return admit_generated(stress, trial, origin);
    court->progress.done++;
    if (stress->phase >= PROBING) {
        reduce_conclude(stress, trial);
        return true;
    }
    back_off(stress, trial, origin);
    if (trial->judgement.verdict == ACCEPTED) stress_count(stress, trial, origin);
    if (stress->phase != SEARCHING) {
        slow_conclude(stress, trial, origin);
    } else if (trial->judgement.verdict != ACCEPTED) {
        stress->failure.run = trial->number;
        stress_keep(stress, trial, origin);
        court_dismiss_after(court, trial->number);
    }
    return true;
}

static enum filling end_search(struct stress *stress) {
    stress->phase = FINISHED;
    if (stress->failure.found)
        stress->phase = stress->failure.trial.judgement.verdict == TIME_LIMIT ? NARROWING : PROBING;
    stress->started = 0;
    if (stress->failure.found || stress->compared > 0) return NOTHING_NOW;
    (void)FAULT(stress->court.fault, BLAME_CALL,
                "the reference does not work: it finished no input: %s", stress->reference_trouble);
    return FILLING_FAULT;
}

/* Every phase after the search takes one trial at a time. */
static enum filling fill(struct court *court, struct trial *trial, bool is_idle) {
    struct stress *stress = (struct stress *)court;
    if (stress->phase == SEARCHING && stress->started < stress->plan.runs &&
        !stress->failure.found) {
        trial->number = stress->started++;
        return stress_begin(stress, trial, within_reach(stress, trial->number)) ? FILLED
                                                                                : FILLING_FAULT;
    }
    enum filling filling = NOTHING_NOW;
    while (is_idle && filling == NOTHING_NOW && stress->phase != FINISHED) {
        if (stress->phase == SEARCHING)
            filling = end_search(stress);
        else
            filling =
                stress->phase < PROBING ? slow_fill(stress, trial) : reduce_fill(stress, trial);
    }
    return filling;
}

bool stress_open(struct stress *stress, int seats) {
    stress->court.fill = fill;
    stress->court.conclude = conclude;
    stress->court.progress = (struct progress){"testing", 0, stress->plan.runs};
    stress->reach[0] = stress->reach[1] = INT64_MAX;
    stress->origin = calloc((size_t)seats, sizeof *stress->origin);
    return stress->origin ? court_open(&stress->court, seats)
                          : FAULT_NO_MEMORY(stress->court.fault);
}

void stress_close(struct stress *stress) {
    court_close(&stress->court);
    plan_close(&stress->plan);
    trial_free(&stress->failure.trial);
    shrinker_free(stress->shrinker);
    free(stress->origin);
}

enum verdict stress_verdict(const struct stress *stress) {
    if (stress->compiler_output) return COMPILE_ERROR;
    return stress->failure.found ? stress->failure.trial.judgement.verdict : ACCEPTED;
}
