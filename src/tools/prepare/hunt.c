/* Stress-tests each solution that passes more than it declares, and keeps what breaks it. */
#include "os/files.h"
#include "tools/prepare/prepare.h"

enum { SMALL_RUNS = 2000 };

static bool keep_finding(struct preparation *preparation, const struct program *program,
                         struct buffer *input) {
    struct suite *suite = &preparation->suite;
    if (suite_has_input(suite, input)) return true;
    struct test *test = suite_add(suite, input, preparation->jury->fault);
    if (!test) return false;
    const char *name = os_base_name(program->path);
    const char *stem =
        string_format(&suite->arena, "%.*s", (int)FFWD_MIN(strcspn(name, "."), 40), name);
    name_new_test(preparation, test,
                  string_format(&suite->arena, "breaks-%s", portable_name(&suite->arena, stem)));
    return jury_answer(preparation->jury, suite, suite->count - 1) &&
           grading_run(&preparation->grading);
}

static bool stress_once(struct preparation *preparation, struct program *program,
                        struct plan plan) {
    struct stress stress = {.plan = plan, .shrinks = true};
    bool well = plan_add_samples(&stress.plan, preparation->jury->fault) &&
                jury_stress(preparation->jury, &stress, program);
    if (well && is_failure(stress_verdict(&stress)))
        well = keep_finding(preparation, program, &stress.failure.trial.input);
    stress_close(&stress);
    return well;
}

static bool survives(const struct grading *grading, size_t program, const struct subtask *subtask) {
    const struct solution *declared = grading->submission[program].declared;
    if (declared->verdict == ACCEPTED) return false;
    if (subtask && (!declared->earns || declared->earns[subtask->number])) return false;
    return grading_verdict_in(grading, program, subtask) == ACCEPTED;
}

/* First at every size. A rare wrong answer is then likelier among many more small inputs, and
 * lastly among the generator's. */
static bool hunt(struct preparation *preparation, size_t number, const struct subtask *subtask) {
    const struct grading *grading = &preparation->grading;
    struct program *program = &grading->program[number];
    const struct task *task = preparation->jury->task;
    if (!survives(grading, number, subtask)) return true;
    announce(preparation, "stress-testing %s, which passes %s%s", program->path,
             subtask ? "the subtask " : "every test", subtask ? subtask->name : "");
    struct plan plan = {.task = task,
                        .subtask = subtask,
                        .runs = USUAL_RUNS,
                        .size = task_full_size(task, subtask),
                        .seed = preparation->seed,
                        .given.task = task};
    struct plan small = plan;
    small.runs = SMALL_RUNS;
    small.size = FFWD_MIN(plan.size, SMALL_SIZE);
    small.seed++;
    bool is_slow = grading->submission[number].declared->verdict == TIME_LIMIT;
    if (task_has_layout(task) && !stress_once(preparation, program, plan)) return false;
    if (task_has_layout(task) && !is_slow && survives(grading, number, subtask) &&
        !stress_once(preparation, program, small))
        return false;
    if (!preparation->jury->rules.has[ROLE_GENERATOR] || subtask) return true;
    plan.supply = SUPPLY_GENERATOR;
    return !survives(grading, number, subtask) || stress_once(preparation, program, plan);
}

bool hunt_survivors(struct preparation *preparation) {
    const struct subtask *subtasks = preparation->jury->task->layout.subtasks;
    preparation->first_hunted = preparation->suite.count;
    preparation->jury->rules.trusts_answer = true; /* the checker has seen every test by now */
    for (size_t program = 0; program < preparation->grading.programs; program++) {
        for (const struct subtask *subtask = subtasks; subtask; subtask = subtask->next)
            if (!hunt(preparation, program, subtask)) return false;
        if (!hunt(preparation, program, NULL)) return false;
    }
    return true;
}
