/* A share of the search's inputs again, with sanitizers. They come after it, so that their build
 * costs no time and the finding does not depend on when that ends. */
#include "tools/stress/stress.h"

enum { RUNS_FOR_EACH_SANITIZED = 16, FEW_RUNS = 32, MOST_SANITIZED = 40 };

bool sanitizers_are_due(const struct stress *stress) {
    if (!stress->settings.sanitizes || stress->sanitizing.is_over) return false;
    return stress->plan.supply != SUPPLY_EVERY_INPUT && !is_interactive(stress);
}

void sanitizing_enter(struct stress *stress) {
    stress->sanitizing.search_runs = stress->started;
    stress_enter(stress, AWAITING_SANITIZERS);
}

static void return_to_search(struct stress *stress) {
    stress->sanitizing.is_over = true;
    stress_enter(stress, SEARCHING);
    stress->started = stress->sanitizing.search_runs;
}

void stress_resume(struct stress *stress, const struct limits *limits) {
    if (!limits) {
        return_to_search(stress);
        return;
    }
    stress->sanitizing.limits = *limits;
    stress_enter(stress, SANITIZING);
}

bool needs_sanitizers(enum check_kind check) {
    return check == CHECK_SANITIZERS || check == CHECK_UNSET;
}

void run_with_sanitizers(const struct stress *stress, struct trial *trial) {
    trial->program = 1;
    trial->limits = stress->sanitizing.limits;
    trial->forking = NEW_PROCESSES;
    trial->rerun = NO_RERUN;
}

/* Of the largest inputs it takes the plain ones, which have the extreme values. */
static bool is_chosen(const struct stress *stress, int64_t run, struct origin origin) {
    const struct family *family = origin.recipe.family;
    if (origin.stand_in == NEXT_TINY_INPUT) return false;
    if (origin.given || stress->plan.runs <= FEW_RUNS) return true;
    if (family && origin.recipe.size == stress->plan.size && !origin.is_only_timed)
        return !family->constructs && !family->varies;
    return run % FFWD_MAX(RUNS_FOR_EACH_SANITIZED, stress->plan.runs / MOST_SANITIZED) == 0;
}

enum beginning sanitizing_begin(struct stress *stress, struct trial *trial, bool is_idle) {
    int64_t runs = FFWD_MIN(stress->sanitizing.search_runs, stress->plan.runs);
    while (stress->started < runs && !stress->sanitizing.has_warning &&
           !stress->scheduler.is_out_of_time) {
        trial->number = stress->started++;
        struct origin origin = origin_within_reach(stress, trial->number);
        if (!is_chosen(stress, trial->number, origin)) continue;
        run_with_sanitizers(stress, trial);
        enum beginning beginning = stress_begin(stress, trial, origin);
        if (beginning != NOTHING_NOW) return beginning;
    }
    if (is_idle) return_to_search(stress);
    return NOTHING_NOW;
}

static bool was_found_right(const struct stress *stress, const struct trial *trial) {
    return set_find(&stress->search.tally.compared_inputs, fingerprint_of(&trial->input)) >= 0;
}

/* A fault that leaves one answer right may leave them all so. It is then only a warning. */
void sanitizing_finish(struct stress *stress, struct trial *trial, struct input_notes notes) {
    if (trial->judgement.verdict == ACCEPTED || stress->sanitizing.has_warning) return;
    int64_t run = trial->number;
    if (trial->judgement.verdict == SUSPECT) {
        if (stress->failure.found && stress->failure.notes.check == CHECK_UNSET) return;
        stress->failure.run = run;
        stress_keep(stress, trial, notes);
        return;
    }
    scheduler_cancel_after(&stress->scheduler, run);
    if (was_found_right(stress, trial)) {
        stress->sanitizing.has_warning = true;
        buffer_swap(&stress->sanitizing.warning.input, &trial->input);
        stress->sanitizing.warning.flags = trial->flags;
        return;
    }
    stress->sanitizing.is_over = true;
    stress->failure.run = run;
    stress_keep(stress, trial, notes);
    stress_follow_failure(stress);
}
