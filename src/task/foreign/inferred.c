/* Infers a package's layout from its statement, and holds it against the package's own tests. */
#include "layout/read.h"
#include "statement/infer.h"
#include "task/foreign/foreign.h"

static bool read_samples(struct task *task, struct strings *samples, struct fault *fault) {
    for (size_t i = 0; i < task->listed_tests && samples->count < MOST_SAMPLES; i++) {
        if (!task->listed_test[i].is_sample) continue;
        const char *text = store_read_text(task->listed_test[i].input, &task->arena, fault);
        if (!text) return false;
        strings_add(&task->arena, samples, text);
    }
    return true;
}

static bool check_tests(const struct task *task, struct fault *fault) {
    struct input input;
    struct buffer text = {0};
    bool is_met = input_open(&input, &task->layout) || FAULT_NO_MEMORY(fault);
    for (size_t i = 0; is_met && i < task->listed_tests; i++) {
        struct stored_file file = task->listed_test[i].input;
        is_met =
            file.store->read(file.path, &text, LARGEST_FILE, fault) &&
            input_read(&input, source_buffer(&text), READ_ANY_BLANKS, (struct bounds){0}, fault);
        if (is_met) continue;
        struct fault cause = *fault;
        (void)FAULT(fault, BLAME_PROBLEM, "in %.100s, %.400s", task->listed_test[i].name,
                    cause.message);
    }
    buffer_free(&text);
    input_close(&input);
    return is_met;
}

bool task_infer_layout(struct task *task, struct fault *fault) {
    struct inference inference = {0};
    struct round round = {0};
    struct buffer text = {0};
    struct strings samples = {0};
    struct stored_file file = task->statement;
    bool is_inferred = read_samples(task, &samples, fault) &&
                       file.store->read(file.path, &text, STATEMENT_MOST_BYTES, fault) &&
                       round_open(&round, &text, fault) &&
                       infer_only(&inference, &round, &samples, fault);
    if (is_inferred && inference.obstacle)
        is_inferred = FAULT(fault, BLAME_PROBLEM, "%s", inference.obstacle);
    task->group_points = NULL; /* the layout's subtasks replace the package's */
    is_inferred = is_inferred &&
                  task_parse_layout(task, "the inferred layout", inference.layout.bytes,
                                    inference.layout.length, fault) &&
                  check_tests(task, fault);
    inference_close(&inference);
    round_close(&round);
    buffer_free(&text);
    if (is_inferred) return true;
    struct fault cause = *fault;
    return FAULT(fault, BLAME_CALL,
                 "%.100s has no layout, and its statement gives none (%.350s); give --generator",
                 task->name, cause.message);
}
