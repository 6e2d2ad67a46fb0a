/* Gathers a package's tests, with their answers, and its model solutions, with their verdicts. */
#include "os/files.h"
#include "tools/judge/judge.h"
#include "tools/package/package.h"

enum { SAMPLE_SIZE = 5 };

void package_warn(struct package *package, const char *path, const char *warning) {
    struct workspace *workspace = workspace_of(package->jury);
    workspace_warn(workspace, string_format(&workspace->arena, "%s %s", path, warning));
}

static bool require_what_judges_need(struct package *package) {
    const struct task *task = package->task;
    if (task->settings.input_file || task->settings.output_file)
        return FAULT(package->fault, BLAME_CALL,
                     "these judges give programs only the standard streams, so remove input_file "
                     "and output_file from problem.yaml");
    if (task_is_interactive(package->task) && package->format > PACKAGE_2025)
        return FAULT(package->fault, BLAME_CALL,
                     "an interactive problem needs one of the ICPC formats");
    if (task_is_interactive(package->task) && task->part[PART_CHECKER].path)
        return FAULT(
            package->fault, BLAME_CALL,
            "a package has an interactor or a checker, so let the interactor give the verdict");
    if (task->settings.comparison.has_several_answers && !package_validator(package).path)
        return FAULT(package->fault, BLAME_CALL,
                     "several answers may be right, and a judge would take only one; %s",
                     way_to_add(package->arena, users_shell(), task, PART_CHECKER));
    if (package->scored && !task->layout.subtasks)
        return FAULT(package->fault, BLAME_CALL, "--scored needs a subtask in %.200s",
                     task->layout_file);
    if (!task_file(task, "statement.md", package->arena).path)
        package_warn(package, task->name,
                     "has no statement.md, so the statement has only the layout");
    return true;
}

/* Judges refuse a package that has an input twice. */
static bool drop_repeated_inputs(struct suite *suite, struct fault *fault) {
    struct set seen = {0};
    int64_t known = SET_ABSENT;
    for (size_t i = 0; i < suite->count && known != SET_NO_MEMORY;) {
        known = set_add(&seen, fingerprint_of(&suite->test[i].input), 0);
        if (known == SET_ABSENT || suite->test[i].sample)
            i++;
        else
            suite_remove(suite, i);
    }
    set_clear(&seen);
    return known != SET_NO_MEMORY || FAULT_NO_MEMORY(fault);
}

static bool make_up_sample(struct package *package) {
    struct suite *suite = &package->suite;
    size_t count_before = suite->count;
    struct recipe recipe = {package->task->family[0], NULL, SAMPLE_SIZE, package->seed};
    if (!suite_add_recipe(suite, recipe, package->fault)) return false;
    if (suite->count == count_before) return true;
    struct test sample = suite->test[count_before];
    memmove(suite->test + 1, suite->test, count_before * sizeof sample);
    sample.sample = 1;
    suite->test[0] = sample;
    package_warn(package, package->task->name,
                 "has no samples/, so the package has a generated sample");
    return true;
}

static bool tidy_answer(struct test *test, struct fault *fault) {
    if (test->has_answer) return end_lines_as_judges_do(&test->answer, fault);
    (void)FAULT(fault, BLAME_PROBLEM, "it has no answer: add its .ans, or a reference");
    return fault_in(fault, test->file);
}

static bool load_tests(struct package *package) {
    struct suite *suite = &package->suite;
    const struct task *task = package->task;
    if (!suite_add_all(suite, package->seed, package->fault)) return false;
    if (!drop_repeated_inputs(suite, package->fault)) return false;
    if (suite->count == 0 || suite->test[suite->count - 1].sample)
        return task_lacks(task, "tests", "tests/, as 'ffwd prepare' does", NULL, package->fault);
    const struct stored_file helper[ROLES] = {[ROLE_REFERENCE] = reference_for_tests(task, NULL),
                                              [ROLE_CHECKER] = task->part[PART_CHECKER]};
    if (!jury_build_helpers(package->jury, helper)) return false;
    if (!suite->test[0].sample && jury_has_answers(package->jury) && !make_up_sample(package))
        return false;
    if (!jury_answer(package->jury, suite, 0)) return false;
    for (size_t i = 0; i < suite->count; i++) {
        if (task_is_interactive(package->task)) suite->test[i].has_answer = true; /* an empty one */
        if (!tidy_answer(&suite->test[i], package->fault)) return false;
    }
    return true;
}

static bool is_name_taken(const struct package *package, const char *name) {
    for (size_t i = 0; i < package->models; i++)
        if (string_is(package->model[i].name, name)) return true;
    return false;
}

/* NULL for what no judge could build. */
static struct model *add_model(struct package *package, struct stored_file file,
                               enum verdict verdict) {
    struct sources sources;
    if (file.store->program_kind(file.path) != SOURCE_FILE) {
        package_warn(package, file.path, "is no source file, so it is left out");
        return NULL;
    }
    if (!gather_sources(&sources, file, package->arena, package->fault)) {
        package_warn(package, file.path,
                     string_format(package->arena, "is left out: %s", package->fault->message));
        return NULL;
    }
    if (package->format == PACKAGE_SINOL && (sources.needs_its_name || sources.names.count > 1)) {
        package_warn(package, file.path,
                     "would not build as one file of another name, so it is left out");
        return NULL;
    }
    const char *name = portable_name(package->arena, os_base_name(file.path));
    if (is_name_taken(package, name))
        name = string_format(package->arena, "%zu_%s", package->models, name);
    struct model *model = &package->model[package->models++];
    *model = (struct model){file, sources, name, verdict, false};
    return model;
}

/* A solution is filed by its verdict and its score, so one that leaves them open is run. */
static bool must_be_run(const struct package *package, const struct solution *solution) {
    if (solution->verdict == ACCEPTED) return false;
    return solution->fails_in_any_way || (package->scored && !solution->earns);
}

static void add_solution(struct package *package, const struct solution *solution,
                         const struct grading *grading) {
    struct model *model = add_model(package, solution->file, solution->verdict);
    if (!model) return;
    for (const struct subtask *subtask = package->task->layout.subtasks; subtask && solution->earns;
         subtask = subtask->next)
        model->earns_points |= solution->earns[subtask->number] && subtask->points > 0;
    for (size_t program = 0; program < grading->programs; program++) {
        if (grading->submission[program].declared != solution) continue;
        struct standing standing = grading_standing(grading, program);
        const char *surprise = grading_surprise(grading, program);
        if (surprise)
            package_warn(package, solution->file.path,
                         string_format(package->arena, "is not as declared: %s", surprise));
        else
            model->verdict = standing.verdict;
        model->earns_points = standing.score > 0;
    }
}

/* It comes first, unless it is one of the solutions anyway. */
static void add_reference(struct package *package) {
    struct stored_file reference = reference_for_tests(package->task, NULL);
    for (size_t i = 0; i < package->task->solutions; i++)
        if (package->task->solution[i].file.path == reference.path) return;
    if (reference.path) add_model(package, reference, ACCEPTED);
}

static bool list_models(struct package *package) {
    const struct task *task = package->task;
    package->model = FFWD_TAKE(package->arena, struct model, task->solutions + 1);
    bool *is_run = FFWD_TAKE(package->arena, bool, task->solutions);
    if (package->arena->failed) return FAULT_NO_MEMORY(package->fault);
    for (size_t i = 0; i < task->solutions; i++)
        is_run[i] = must_be_run(package, &task->solution[i]);
    struct grading grading = {.jury = package->jury, .suite = &package->suite, .is_lazy = true};
    bool graded = grading_enrol_solutions(&grading, is_run) && grading_run(&grading);
    if (graded && grading.skips > 0)
        graded = FAULT(package->fault, BLAME_CALL, "%.200s cannot be scored: %.300s",
                       grading.skipped->path, grading.skipped->reason);
    add_reference(package);
    for (size_t i = 0; graded && i < task->solutions; i++)
        add_solution(package, &task->solution[i], &grading);
    grading_close(&grading);
    return graded;
}

bool package_gather(struct package *package) {
    return require_what_judges_need(package) && load_tests(package) && list_models(package) &&
           package_record_samples(package);
}
