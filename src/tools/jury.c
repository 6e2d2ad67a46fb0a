/* Chooses and builds a problem's helpers, and gives each program its limits. */
#include "tools/jury.h"

#include "os/files.h"
#include "os/system.h"
#include "run/build.h"
#include "run/confinement.h"
#include "run/dependencies.h"
#include "run/servers.h"
#include "text/files.h"
#include "text/spelling.h"

#include <stdlib.h>

static bool check_time_factors(struct jury *jury) {
    struct ffwd_arena *arena = &workspace_of(jury)->arena;
    struct strings names = {0};
    for (const struct language *language = languages(); language; language = language->next) {
        strings_add(arena, &names, language->key);
        strings_add(arena, &names, string_lower(arena, language->name));
    }
    if (arena->failed) return FAULT_NO_MEMORY(jury->fault);
    for (const struct setting *factor = jury->task->settings.time_factors; factor;
         factor = factor->next) {
        const char *name = string_lower(arena, factor->key);
        if (strings_have(&names, name)) continue;
        fault_set(jury->fault, BLAME_PROBLEM, factor->at,
                  "there is no language '%.40s'; the nearest is '%s'", factor->key,
                  nearest_name(name, names.item));
        return fault_in(jury->fault, task_file(jury->task, "problem.yaml", arena).path);
    }
    return true;
}

void jury_take_limits(struct jury *jury) {
    jury->rules = task_rules(jury->task);
    workspace_of(jury)->limits = jury->rules.limits;
}

bool jury_open(struct jury *jury, int workers) {
    const struct settings *settings = &jury->task->settings;
    jury_take_limits(jury);
    jury->runner.input_file = settings->input_file;
    jury->runner.output_file = settings->output_file;
    workspace_of(jury)->workers = workers;
    if (jury->task->folder.path && jury->task->folder.store->is_on_disk)
        workspace_keep_secret(workspace_of(jury), jury->task->folder.path);
    if (jury->task->zip) workspace_keep_secret(workspace_of(jury), jury->task->zip);
    return workspace_open(workspace_of(jury), jury->fault) && languages_load(jury->fault) &&
           check_time_factors(jury);
}

/* PyPy has its own key, and else takes the factor of its name, Python. */
static double time_factor_of(struct jury *jury, const struct language *language) {
    struct ffwd_arena *arena = &workspace_of(jury)->arena;
    double by_name = 1;
    for (const struct setting *factor = jury->task->settings.time_factors; factor && language;
         factor = factor->next) {
        const char *name = string_lower(arena, factor->key);
        if (string_is(name, language->key)) return strtod(factor->text, NULL);
        if (string_is(name, string_lower(arena, language->name)))
            by_name = strtod(factor->text, NULL);
    }
    return by_name;
}

bool jury_plan(struct jury *jury, struct program *program, const char *const *words) {
    if (!program_plan(workspace_of(jury), program, words, jury->fault)) return false;
    program->limits.seconds *= time_factor_of(jury, program->language);
    return true;
}

static bool copy_to_disk(struct jury *jury, struct stored_file file, const char *path) {
    struct buffer text = {0};
    bool copied = file.store->read(file.path, &text, LARGEST_SOURCE, jury->fault) &&
                  file_write(path, text.bytes, text.length, jury->fault);
    buffer_free(&text);
    return copied;
}

/* The headers and modules beside a source go with it. */
static bool copy_neighbours(struct jury *jury, struct stored_file file, const char *folder) {
    struct ffwd_arena *arena = &workspace_of(jury)->arena;
    const char *from = path_folder(arena, file.path);
    struct strings names = {0};
    if (!file.store->list(from, arena, &names, jury->fault)) return false;
    for (size_t i = 0; i < names.count; i++) {
        if (!is_source_name(names.item[i]) || string_is(names.item[i], os_base_name(file.path)))
            continue;
        struct stored_file neighbour = {file.store, path_join(arena, from, names.item[i])};
        if (!copy_to_disk(jury, neighbour, path_join(arena, folder, os_base_name(neighbour.path))))
            return false;
    }
    return true;
}

/* A compiler needs a real file. NULL on a fault. */
static const char *copy_with_neighbours(struct jury *jury, struct stored_file file) {
    const char *folder = workspace_folder(workspace_of(jury), jury->fault);
    if (!folder) return NULL;
    const char *path = path_join(&workspace_of(jury)->arena, folder, os_base_name(file.path));
    return copy_to_disk(jury, file, path) && copy_neighbours(jury, file, folder) ? path : NULL;
}

bool jury_confine(struct jury *jury, struct program *program) {
    return jury->is_unconfined || program_confine(workspace_of(jury), program, NULL, jury->fault);
}

static bool is_solution(const struct task *task, struct stored_file file) {
    for (size_t i = 0; i < task->solutions; i++)
        if (task->solution[i].file.path == file.path) return true;
    return false;
}

static bool is_users_choice(const struct task *task, struct stored_file file) {
    for (enum part part = 0; part < PARTS; part++)
        if (task->is_overridden[part] && task->part[part].path == file.path) return true;
    return false;
}

static bool must_confine(const struct jury *jury, struct stored_file file) {
    if (jury->is_unconfined || file.store == &embedded_store) return false;
    if (task_is_foreign(jury->task)) return !is_users_choice(jury->task, file);
    return jury->confines_solutions && is_solution(jury->task, file);
}

/* The top of a problem's folder has its tests, so from there a program gets only a copy. */
static bool lies_at_top(struct jury *jury, struct stored_file file) {
    const char *folder = path_folder(&workspace_of(jury)->arena, file.path);
    return stamps_are_equal(os_stamp_of(folder), os_stamp_of(jury->task->folder.path));
}

bool jury_plan_file(struct jury *jury, struct program *program, struct stored_file file) {
    bool confines = must_confine(jury, file);
    bool stays = file.store->is_on_disk && !(confines && lies_at_top(jury, file));
    const char *words[] = {stays ? file.path : copy_with_neighbours(jury, file), NULL};
    if (!words[0] || !jury_plan(jury, program, words)) return false;
    const char *beside = path_folder(&workspace_of(jury)->arena, words[0]);
    if (confines && !program_confine(workspace_of(jury), program, beside, jury->fault))
        return false;
    program->path = file.path;
    return true;
}

static bool plan_helper(struct jury *jury, struct program *program, struct stored_file file,
                        enum role role) {
    if (!jury_plan_file(jury, program, file)) {
        struct fault cause = *jury->fault;
        return FAULT(jury->fault, BLAME_CALL, "the %s: %.500s", role_name(role), cause.message);
    }
    program->is_helper = true;
    if (role == ROLE_REFERENCE) program->limits.seconds *= (double)REFERENCE_TIME_FACTOR;
    return true;
}

/* Of all that the compiler said, the fault has the first line with an error. */
static bool require_built(const struct program *program, enum role role, struct fault *fault) {
    if (program->state == BUILT) return true;
    const char *line = strstr(program->message, "rror");
    if (!line) line = program->message;
    while (line > program->message && line[-1] != '\n') line--;
    return FAULT(fault, BLAME_CALL, "the %s %.200s does not build: %.*s", role_name(role),
                 program->path, (int)strcspn(line, "\r\n"), line);
}

/* An interactor needs no answers, and a reference could not run without it. */
bool jury_build_helpers(struct jury *jury, const struct stored_file chosen[ROLES]) {
    struct program *programs = jury->runner.helper;
    struct stored_file helper[ROLES] = {[ROLE_GENERATOR] = chosen[ROLE_GENERATOR],
                                        [ROLE_CHECKER] = jury->task->part[PART_CHECKER],
                                        [ROLE_INTERACTOR] = jury->task->part[PART_INTERACTOR]};
    if (jury->task->settings.is_interactive && !helper[ROLE_INTERACTOR].path)
        return FAULT(
            jury->fault, BLAME_CALL, "%.200s is interactive: %s", jury->task->name,
            way_to_add(&workspace_of(jury)->arena, users_shell(), jury->task, PART_INTERACTOR));
    if (!helper[ROLE_INTERACTOR].path) helper[ROLE_REFERENCE] = chosen[ROLE_REFERENCE];
    for (enum role role = 0; role < ROLES; role++) {
        jury->rules.has[role] = helper[role].path;
        if (!helper[role].path) continue;
        if (!plan_helper(jury, &programs[role], helper[role], role)) return false;
        if (!build_begin(workspace_of(jury), &programs[role], jury->fault)) return false;
    }
    if (!builds_await(workspace_of(jury), jury->fault)) return false;
    for (enum role role = 0; role < ROLES; role++)
        if (!require_built(&programs[role], role, jury->fault)) return false;
    if (helper[ROLE_REFERENCE].path) {
        jury->rules.solver = NULL;
        jury->rules.reference_limits = programs[ROLE_REFERENCE].limits;
    }
    return true;
}

bool jury_build_extra(struct jury *jury, struct program *program, struct stored_file file) {
    return plan_helper(jury, program, file, ROLE_REFERENCE) &&
           programs_build(workspace_of(jury), program, 1, jury->fault) &&
           require_built(program, ROLE_REFERENCE, jury->fault);
}

bool can_judge_outputs(const struct task *task, struct stored_file reference) {
    if (reference.path || task->functions->solver) return true;
    return task_has_judge(task);
}

static bool can_answer_for(struct stored_file file, const char *path) {
    if (!file.path || !path) return file.path;
    struct ffwd_arena arena = {0};
    const char *one = os_absolute(&arena, file.path);
    const char *other = os_absolute(&arena, path);
    bool is_same = one && other && string_is(one, other);
    ffwd_arena_close(&arena);
    return !is_same;
}

static struct stored_file accepted_solution(const struct task *task, const char *unless_at) {
    for (size_t i = 0; i < task->solutions; i++) {
        const struct solution *solution = &task->solution[i];
        if (solution->verdict == ACCEPTED && can_answer_for(solution->file, unless_at))
            return solution->file;
    }
    return (struct stored_file){0};
}

struct stored_file reference_for_tests(const struct task *task, const char *path) {
    if (can_answer_for(task->part[PART_REFERENCE], path)) return task->part[PART_REFERENCE];
    if (task->functions->solver) return (struct stored_file){0};
    struct stored_file accepted = accepted_solution(task, path);
    if (accepted.path || !can_answer_for(task->part[PART_BRUTE], path)) return accepted;
    return task->part[PART_BRUTE];
}

struct stored_file reference_for_stress(const struct task *task, const char *path) {
    if (can_answer_for(task->part[PART_REFERENCE], path)) return task->part[PART_REFERENCE];
    if (task->functions->solver) return (struct stored_file){0};
    if (can_answer_for(task->part[PART_BRUTE], path)) return task->part[PART_BRUTE];
    return accepted_solution(task, path);
}
