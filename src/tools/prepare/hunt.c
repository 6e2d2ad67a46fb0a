/* Stress-tests each solution that passes more than it declares, and keeps what breaks it. */
#include "os/files.h"
#include "os/system.h"
#include "tools/prepare/prepare.h"
#include "tools/stressing.h"

enum { SMALL_RUNS = 2000, MOST_PLANS = 3 };

static bool keep_finding(struct preparation *preparation, const struct program *program,
                         struct buffer *input) {
    struct suite *suite = &preparation->suite;
    if (suite_has_input(suite, input)) return true;
    struct test *test = suite_add(suite, input, preparation->jury->fault);
    if (!test) return false;
    const char *name = os_base_name(program->path);
    const char *stem =
        string_format(&suite->arena, "%.*s", (int)FFWD_MIN(strcspn(name, "."), 40), name);
    test->name =
        string_format(&suite->arena, BREAKING_TEST "%s", portable_name(&suite->arena, stem));
    if (!jury_answer(preparation->jury, suite, suite->count - 1)) return false;
    drop_refused_tests(preparation);
    return grading_run(&preparation->grading);
}

static bool stress_once(struct preparation *preparation, struct program *program, struct plan plan,
                        double seconds) {
    const double a_moment = 0.001;
    struct stress stress = {
        .plan = plan,
        .settings = {.shrinks = true, .seconds = FFWD_MAX(seconds, a_moment), .is_hurried = true}};
    bool well = plan_add_samples(&stress.plan, preparation->jury->fault) &&
                stress_program(preparation->jury, &stress, program);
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

static size_t count_survivors(const struct grading *grading) {
    size_t count = 0;
    for (size_t program = 0; program < grading->programs; program++) {
        count += survives(grading, program, NULL);
        for (const struct subtask *subtask = grading->jury->task->layout.subtasks; subtask;
             subtask = subtask->next)
            count += survives(grading, program, subtask);
    }
    return count;
}

/* First at every size. A rare wrong answer is then likelier among many more small inputs, and
 * lastly among the generator's. Gives how many plans there are. */
static size_t plan_hunt(const struct preparation *preparation, const struct solution *declared,
                        const struct subtask *subtask, struct plan plans[MOST_PLANS]) {
    const struct task *task = preparation->jury->task;
    size_t count = 0;
    struct plan usual = {.task = task,
                         .subtask = subtask,
                         .runs = USUAL_RUNS,
                         .size = task_full_size(task, subtask),
                         .seed = preparation->seed,
                         .given.task = task};
    struct plan small = usual;
    small.runs = SMALL_RUNS;
    small.size = FFWD_MIN(usual.size, SMALL_SIZE);
    small.seed++;
    struct plan generated = usual;
    generated.supply = SUPPLY_GENERATOR;
    generated.seed = generators_seed(usual.seed);
    if (task_has_layout(task)) plans[count++] = usual;
    if (task_has_layout(task) && declared->verdict != TIME_LIMIT) plans[count++] = small;
    if (preparation->jury->rules.has[ROLE_GENERATOR] && !subtask) plans[count++] = generated;
    return count;
}

/* Each search gets its share of the time that is left, so what one spares goes to the rest. */
static bool hunt(struct preparation *preparation, size_t number, const struct subtask *subtask) {
    const struct grading *grading = &preparation->grading;
    struct program *program = &grading->program[number];
    struct plan plans[MOST_PLANS];
    if (!survives(grading, number, subtask)) return true;
    size_t count = plan_hunt(preparation, grading->submission[number].declared, subtask, plans);
    size_t waiting =
        count_survivors(grading) - FFWD_MIN(preparation->given_up, count_survivors(grading) - 1);
    double seconds = FFWD_MAX(preparation->hunting_deadline - os_seconds(), 0) / (double)waiting;
    double deadline = os_seconds() + seconds;
    announce(preparation, "stress-testing %s, which passes %s%s, for up to %.0f s", program->path,
             subtask ? "the subtask " : "every test", subtask ? subtask->name : "", seconds);
    for (size_t i = 0; i < count && survives(grading, number, subtask); i++) {
        double left = deadline - os_seconds();
        if (!stress_once(preparation, program, plans[i], i + 1 < count ? left * 2 / 3 : left))
            return false;
    }
    if (!survives(grading, number, subtask)) return true;
    preparation->given_up++;
    if (os_seconds() >= deadline)
        warn_setter(
            preparation,
            string_format(
                &preparation->suite.arena,
                "time ran out in the search for a test that breaks %s; --seconds S gives it more",
                program->path));
    return true;
}

bool hunt_survivors(struct preparation *preparation) {
    const struct subtask *subtasks = preparation->jury->task->layout.subtasks;
    preparation->hunting_deadline = os_seconds() + preparation->seconds;
    preparation->jury->rules.trusts_answer = true; /* the checker has seen every test by now */
    for (size_t program = 0; program < preparation->grading.programs; program++) {
        for (const struct subtask *subtask = subtasks; subtask; subtask = subtask->next)
            if (!hunt(preparation, program, subtask)) return false;
        if (!hunt(preparation, program, NULL)) return false;
    }
    return true;
}
