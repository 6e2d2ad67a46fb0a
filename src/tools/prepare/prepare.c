/* The steps of `prepare`, and the making of its first tests. */
#include "tools/prepare/prepare.h"

#include "text/escape.h"
#include "tools/sifting.h"

enum { GENERATOR_SEEDS = 20 };

void announce(const struct preparation *preparation, const char *format, ...) {
    char step[400];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(step, sizeof step, format, arguments);
    va_end(arguments);
    preparation->show_step(step);
}

/* The least input, and the least counts with the greatest values. */
static bool add_least_inputs(struct preparation *preparation) {
    const struct task *task = preparation->suite.task;
    for (size_t i = 0; i < task->families; i++) {
        const struct family *family = task->family[i];
        if (!string_is(family->name, "lowest") && !string_is(family->name, "limits")) continue;
        struct recipe recipe = {family, NULL, task_sizes(task).least, preparation->seed};
        if (!suite_add_recipe(&preparation->suite, recipe, preparation->jury->fault)) return false;
    }
    return true;
}

static bool add_family_tests(struct preparation *preparation) {
    struct suite *suite = &preparation->suite;
    if (!task_has_layout(suite->task)) return true;
    if (!add_least_inputs(preparation)) return false;
    if (!suite_add_families(suite, preparation->seed, preparation->jury->fault)) return false;
    for (struct test *test = suite->test + preparation->first_new;
         test < suite->test + suite->count; test++)
        test->name = test->recipe.family->name;
    return true;
}

struct generating {
    struct scheduler scheduler;
    struct preparation *preparation;
    int64_t started;
};

static enum beginning begin_seed(struct scheduler *scheduler, struct trial *trial, bool is_idle) {
    struct generating *generating = (struct generating *)scheduler;
    if (!is_idle || generating->started == GENERATOR_SEEDS) return NOTHING_NOW;
    trial->number = generating->started++;
    trial->seed = generators_seed(generating->preparation->seed) + (uint64_t)trial->number;
    return begun_if(trial_begin(trial, &scheduler->rules, GOAL_GENERATE, scheduler->fault));
}

static bool finish_seed(struct scheduler *scheduler, struct trial *trial) {
    struct preparation *preparation = ((struct generating *)scheduler)->preparation;
    struct suite *suite = &preparation->suite;
    scheduler->progress.done++;
    if (!task_tidy(suite->task, &trial->input, scheduler->fault))
        return blame_generated_input(scheduler->fault, trial->seed);
    if (suite_has_input(suite, &trial->input)) return true;
    struct test *test = suite_add(suite, &trial->input, scheduler->fault);
    /* A contestant may be shown the name, so it must not give the seed away. */
    if (test) test->name = string_format(&suite->arena, "generator-%" PRId64, trial->number + 1);
    return test;
}

static bool add_generator_tests(struct preparation *preparation) {
    struct jury *jury = preparation->jury;
    if (!jury->rules.has[ROLE_GENERATOR]) return true;
    struct generating generating = {{.rules = jury->rules,
                                     .fault = jury->fault,
                                     .begin = begin_seed,
                                     .finish = finish_seed,
                                     .progress = {"generating", 0, GENERATOR_SEEDS}},
                                    preparation,
                                    0};
    bool generated =
        scheduler_open(&generating.scheduler, 1) &&
        runner_run(&jury->runner, &generating.scheduler, NULL, START_FAILURE_IS_A_FAULT);
    scheduler_close(&generating.scheduler);
    return generated;
}

static bool require_parts(const struct task *task, struct fault *fault) {
    if (!task_has_layout(task) && !task->part[PART_GENERATOR].path)
        return task_lacks(task, "layout", "input.layout", NULL, fault);
    if (task_is_interactive(task) || task->settings.is_interactive) return true;
    return reference_for_tests(task, NULL).path ||
           task_lacks(task, "reference", "reference.cpp, in any language", NULL, fault);
}

size_t drop_refused_tests(struct preparation *preparation) {
    struct suite *suite = &preparation->suite;
    size_t before = suite->count;
    for (size_t test = suite->count; test-- > preparation->first_new;)
        if (suite->test[test].is_refused) suite_remove(suite, test);
    preparation->refused += before - suite->count;
    return before - suite->count;
}

static bool make_tests(struct preparation *preparation) {
    struct jury *jury = preparation->jury;
    struct suite *suite = &preparation->suite;
    const struct task *task = jury->task;
    if (!suite_add_samples(suite, jury->fault)) return false;
    if (!suite_add_tests(suite, &preparation->earlier, jury->fault)) return false;
    preparation->first_new = suite->count;
    const struct stored_file helper[ROLES] = {[ROLE_GENERATOR] = task->part[PART_GENERATOR],
                                              [ROLE_REFERENCE] = reference_for_tests(task, NULL)};
    if (!jury_build_helpers(jury, helper)) return false;
    announce(preparation, "generating tests");
    if (!add_family_tests(preparation) || !add_generator_tests(preparation)) return false;
    if (suite->count == 0)
        return FAULT(jury->fault, BLAME_LAYOUT,
                     "no family finds a valid input; 'ffwd gen' says why");
    if (rules_are_interactive(&jury->rules)) return true;
    announce(preparation, "answering %zu tests with %s", suite->count, helper[ROLE_REFERENCE].path);
    if (!jury_answer(jury, suite, 0)) return false;
    drop_refused_tests(preparation);
    if (suite->count > preparation->first_new || preparation->refused == 0) return true;
    return FAULT(jury->fault, BLAME_CALL, ALL_REFUSED_REMARK);
}

static bool confirm_by_brute_force(struct preparation *preparation) {
    struct jury *jury = preparation->jury;
    struct stored_file brute = jury->task->part[PART_BRUTE];
    if (rules_are_interactive(&jury->rules)) return true;
    if (!brute.path || brute.path == reference_for_tests(jury->task, NULL).path) return true;
    struct program program;
    announce(preparation, "checking the answers with %s, as far as it is quick enough", brute.path);
    if (!jury_build_extra(jury, &program, brute) ||
        !jury_verify(jury, &preparation->suite, &program))
        return false;
    if (drop_refused_tests(preparation) == 0) return true;
    return FAULT(jury->fault, BLAME_CALL,
                 "%.200s refuses an input that the reference takes, so larger tests may break a "
                 "promise too; let the reference exit with status 77 on such inputs",
                 brute.path);
}

static bool try_solutions(struct preparation *preparation) {
    struct grading *grading = &preparation->grading;
    size_t solutions = preparation->jury->task->solutions;
    if (solutions > 0)
        announce(preparation, "judging %zu solution%s", solutions, plural((int64_t)solutions));
    return grading_enrol_solutions(grading, NULL) && grading_run(grading);
}

bool prepare(struct preparation *preparation) {
    struct jury *jury = preparation->jury;
    preparation->suite.task = jury->task;
    preparation->grading =
        (struct grading){.jury = jury, .suite = &preparation->suite, .is_lazy = true};
    return require_parts(jury->task, jury->fault) && find_earlier_tests(preparation) &&
           choose_seed(preparation) && make_tests(preparation) &&
           confirm_by_brute_force(preparation) && try_solutions(preparation) &&
           hunt_survivors(preparation) && keep_within_budget(preparation) &&
           review_tests(preparation) && save_seed(preparation) && save_tests(preparation);
}

void preparation_write(const struct preparation *preparation, struct writer *out) {
    const struct suite *suite = &preparation->suite;
    size_t written = suite->count - preparation->first_new;
    writer_format(out, "wrote %zu test%s", written, plural((int64_t)written));
    if (written < preparation->made)
        writer_format(out, ", of %zu that it made; --tests N keeps more", preparation->made);
    writer_string(out, "\n");
    if (preparation->refused > 0)
        writer_format(out, "left out: %zu input%s that the reference refused%s\n",
                      preparation->refused, plural((int64_t)preparation->refused),
                      preparation->refused > 4 * preparation->made ? "; " FEW_LEFT_REMARK : "");
    for (size_t i = preparation->first_new; i < suite->count; i++) {
        if (!strstr(suite->test[i].name, BREAKING_TEST)) continue;
        writer_string(out, "found by a stress test: ");
        writer_name(out, suite->test[i].name);
        writer_string(out, "\n");
    }
    grading_write_by_subtask(&preparation->grading, out);
    for (size_t i = 0; i < preparation->warnings.count; i++) {
        writer_string(out, "warning: ");
        writer_name(out, preparation->warnings.item[i]);
        writer_string(out, "\n");
    }
}

void preparation_close(struct preparation *preparation) {
    grading_close(&preparation->grading);
    suite_close(&preparation->suite);
}
