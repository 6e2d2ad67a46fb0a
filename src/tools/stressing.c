/* Takes a program through its builds, the search and the sanitizers. */
#include "tools/stressing.h"

#include "os/files.h"
#include "os/system.h"
#include "run/build.h"
#include "run/sanitize.h"
#include "run/servers.h"

/* With no path unless it is built from one. */
static struct stored_file source_of(const struct program *program) {
    return (struct stored_file){&disk_store, program->blanks.value[BLANK_SOURCE]};
}

static bool build_servers(struct jury *jury, struct program *program) {
    struct program *reference = &jury->runner.helper[ROLE_REFERENCE];
    if (rules_are_interactive(&jury->rules)) return true;
    return server_begin(workspace_of(jury), program, jury->fault) &&
           server_begin(workspace_of(jury), reference, jury->fault) &&
           builds_await(workspace_of(jury), jury->fault);
}

static bool begin_twin(struct jury *jury, struct candidate *candidate) {
    struct program *twin = &candidate->build[SANITIZED_BUILD];
    return twin->path || sanitize_begin(&jury->runner, twin, candidate->words, jury->fault);
}

static bool run_phases(struct jury *jury, struct stress *stress, const struct program *builds) {
    return runner_run(&jury->runner, &stress->scheduler, builds, START_FAILURE_IS_A_FAULT);
}

static bool go_on_with_sanitizers(struct jury *jury, struct stress *stress,
                                  struct candidate *candidate) {
    const struct program *twin = &candidate->build[SANITIZED_BUILD];
    if (!begin_twin(jury, candidate) || !build_await_aside(workspace_of(jury), jury->fault))
        return false;
    stress_resume(stress, twin->state == BUILT ? &twin->limits : NULL);
    return run_phases(jury, stress, candidate->build);
}

static bool search_once(struct jury *jury, struct stress *stress, const struct program *program,
                        struct candidate *candidate) {
    if (stress->settings.seconds > 0)
        jury->runner.deadline = os_seconds() + stress->settings.seconds;
    bool ran =
        stress_open(stress, workspace_of(jury)->workers) && run_phases(jury, stress, program);
    if (ran && candidate && stress->phase == AWAITING_SANITIZERS)
        ran = go_on_with_sanitizers(jury, stress, candidate);
    jury->runner.deadline = 0;
    return ran;
}

/* With no candidate there are no sanitizers. */
static bool search(struct jury *jury, struct stress *stress, struct program *program,
                   struct candidate *candidate) {
    stress->scheduler.fault = jury->fault;
    stress->scheduler.rules = jury->rules;
    stress->scheduler.rules.limits = program->limits;
    stress->settings.forking = FORKS;
    const struct stored_file sources[] = {source_of(program),
                                          source_of(&jury->runner.helper[ROLE_REFERENCE])};
    if (!plan_add_quotes(&stress->plan, sources, FFWD_COUNT(sources), jury->fault) ||
        !build_servers(jury, program) || !search_once(jury, stress, program, candidate))
        return false;
    if (!stress->forks_mislead) return true;
    stress_start_afresh(stress);
    return search_once(jury, stress, program, candidate);
}

bool stress_program(struct jury *jury, struct stress *stress, struct program *program) {
    return search(jury, stress, program, NULL);
}

/* The twin is built aside, while the search has begun. */
static bool build_all(struct jury *jury, struct stress *stress, struct candidate *candidate) {
    struct program *program = &candidate->build[PLAIN_BUILD];
    struct stored_file helper[ROLES] = {[ROLE_REFERENCE] = candidate->reference};
    if (stress->plan.supply == SUPPLY_GENERATOR)
        helper[ROLE_GENERATOR] = jury->task->part[PART_GENERATOR];
    if (!jury_plan(jury, program, candidate->words)) return false;
    program->keeps_our_folder |= candidate->keeps_our_folder;
    if (!build_begin(workspace_of(jury), program, jury->fault)) return false;
    stress->settings.sanitizes &= can_sanitize(program);
    bool builds_twin =
        stress->settings.sanitizes && !program->build.was_reused && workspace_of(jury)->workers > 1;
    if (builds_twin && !begin_twin(jury, candidate)) return false;
    if (!jury_build_helpers(jury, helper)) return false;
    return program->state != CANNOT_BUILD_HERE ||
           FAULT(jury->fault, BLAME_CALL, "%s", program->message);
}

/* NULL if they can say nothing of the result. */
static const struct trial *trial_to_diagnose(const struct stress *stress) {
    enum verdict verdict = stress_verdict(stress);
    if (!stress->settings.sanitizes) return NULL;
    if (verdict == WRONG_ANSWER || verdict == RUNTIME_ERROR || verdict == SUSPECT)
        return &stress->failure.trial;
    return verdict == ACCEPTED && stress->sanitizing.has_warning ? &stress->sanitizing.warning
                                                                 : NULL;
}

bool stress_candidate(struct jury *jury, struct stress *stress, struct candidate *candidate) {
    struct program *program = &candidate->build[PLAIN_BUILD];
    const char *reference = candidate->reference.path;
    stress->settings.has_brute_force = reference && string_starts(os_base_name(reference), "brute");
    if (!build_all(jury, stress, candidate)) return false;
    stress->report.command = program->command.item;
    stress->report.compiler_output = program->message;
    if (program->state != BUILT) return true;
    if (!jury_verify(jury, &stress->plan.given, NULL) || !search(jury, stress, program, candidate))
        return false;
    const struct trial *trial = trial_to_diagnose(stress);
    if (!trial) return true;
    return begin_twin(jury, candidate) &&
           sanitize(&jury->runner, &candidate->build[SANITIZED_BUILD], &jury->rules, trial,
                    &stress->report.diagnosis, jury->fault);
}
