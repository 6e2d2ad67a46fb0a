/* Keeps an input that breaks a promise from becoming a finding. Only the reference knows the
 * promises, so it is asked about every failure that it has not seen. Once it has refused anything,
 * a failure counts only on an input that it has answered. */
#include "tools/stress/stress.h"

#include <stdlib.h>

bool promises_open(struct stress *stress) {
    struct promises *promises = &stress->promises;
    promises->sifting = calloc((size_t)stress->scheduler.places, sizeof *promises->sifting);
    return promises->sifting || FAULT_NO_MEMORY(stress->scheduler.fault);
}

void promises_close(struct stress *stress) {
    for (int i = 0; stress->promises.sifting && i < stress->scheduler.places; i++)
        sifting_close(&stress->promises.sifting[i]);
    free(stress->promises.sifting);
}

static struct sifting *sifting_of(struct stress *stress, const struct trial *trial) {
    return &stress->promises.sifting[scheduler_place_of(&stress->scheduler, trial)];
}

void promises_forget(struct stress *stress, const struct trial *trial) {
    sifting_close(sifting_of(stress, trial));
    notes_of(stress, trial)->was_vetted = false;
}

static enum admission sift_input(struct stress *stress, struct trial *trial) {
    struct sifting *sifting = sifting_of(stress, trial);
    bool has_given_up = is_sifting(sifting) && !trial->was_answered && !trial->was_refused;
    if (has_given_up) return DISMISSED;
    switch (sift(sifting, stress->plan.task, &trial->input, trial->was_answered)) {
    case OFFER_CASE: trial_vet(trial); return GOES_ON;
    case KEEP_GOOD_ONES: return stress_admit_sifted(stress, trial) ? GOES_ON : ADMISSION_FAULT;
    default: return DISMISSED;
    }
}

static enum admission take_refusal(struct stress *stress, struct trial *trial) {
    const struct input_notes *notes = notes_of(stress, trial);
    stress->promises.refused++;
    trial->judgement = (struct judgement){.verdict = ACCEPTED};
    if (stress->phase != SEARCHING || notes->was_vetted) return DISMISSED;
    bool is_chosen = notes->origin.given || stress->plan.supply == SUPPLY_EVERY_INPUT;
    return is_chosen || notes->origin.is_sifted ? DISMISSED : sift_input(stress, trial);
}

static bool is_unvetted_failure(const struct stress *stress, const struct trial *trial) {
    if (!stress->scheduler.rules.has[ROLE_REFERENCE]) return false;
    return is_failure(trial->judgement.verdict) && !trial->has_answer && !trial->was_answered;
}

/* Until there is a refusal, the many runs that follow a failure are spared, but for the last. After
 * one, those that only repeat the failing input are. */
static bool is_spared_vetting(const struct stress *stress) {
    if (stress->phase == SEARCHING || stress->phase == SANITIZING) return false;
    if (stress->promises.refused == 0) return stress->phase != CONFIRMING;
    return follows_up_failure(stress) && stress->phase != SHRINKING;
}

static enum admission vet_failure(struct stress *stress, struct trial *trial) {
    struct promises *promises = &stress->promises;
    struct input_notes *notes = notes_of(stress, trial);
    if (is_spared_vetting(stress)) return ADMITTED;
    if (!notes->was_vetted && trial->reference.verdict == ACCEPTED) {
        notes->was_vetted = true;
        limit_reference(stress, trial);
        trial_vet(trial);
        return GOES_ON;
    }
    if (promises->refused == 0) return ADMITTED;
    if (promises->unvetted_verdict == ACCEPTED && !follows_up_failure(stress)) {
        promises->unvetted_verdict = trial->judgement.verdict;
        promises->unvetted_origin = notes->origin;
    }
    trial->judgement = (struct judgement){.verdict = ACCEPTED};
    return DISMISSED;
}

enum admission admit(struct stress *stress, struct trial *trial) {
    if (is_sifting(sifting_of(stress, trial))) return sift_input(stress, trial);
    if (trial->was_refused) return take_refusal(stress, trial);
    enum examination examination = examine(stress, trial);
    if (examination != EXAMINED) return examination == RUNS_AGAIN ? GOES_ON : ADMISSION_FAULT;
    return is_unvetted_failure(stress, trial) ? vet_failure(stress, trial) : ADMITTED;
}

/* The first half of each of the plan's rounds has the small inputs. */
bool make_up_for_refusals(struct stress *stress) {
    enum { RUNS_FOR_EACH_WANTED = 5, MOST_ROUNDS = 10 };
    const struct plan *plan = &stress->plan;
    int64_t round = (stress->started + plan->runs - 1) / plan->runs;
    int64_t left = (int64_t)stress->search.tally.compared_inputs.count;
    if (stress->promises.refused <= left || left >= plan->runs / RUNS_FOR_EACH_WANTED) return false;
    if (plan->supply != SUPPLY_FAMILIES || stress->scheduler.is_out_of_time) return false;
    if (round >= MOST_ROUNDS ||
        stress->started < FFWD_MAX(plan->runs, stress->promises.making_up_until))
        return false;
    stress->started = round * plan->runs;
    stress->promises.making_up_until = stress->started + plan->runs / 2;
    stress->scheduler.progress.total += plan->is_endless ? 0 : plan->runs / 2;
    return true;
}

bool is_futile(const struct stress *stress, struct origin origin) {
    if (stress->promises.unvetted_verdict == ACCEPTED || !origin.recipe.family) return false;
    return origin.is_only_timed || origin.recipe.size > reach_for(stress, origin);
}
