#include "problems/task.h"

#include "base/strings.h"
#include "layout/read.h"
#include "layout/write.h"
#include "problems/assets.h"

#include <stdlib.h>

enum { USUAL_SECONDS = 2, USUAL_MEGABYTES = 256 };

void task_open_any(struct task *task) {
    *task = (struct task){.name = "any",
                          .least_size = 1,
                          .most_size = INPUT_MOST_TOKENS,
                          .time_limit = USUAL_SECONDS,
                          .memory_limit = USUAL_MEGABYTES};
}

bool task_open_layout(struct task *task, const char *name, const char *text, size_t length,
                      struct fault *fault) {
    task_open_any(task);
    task->name = name;
    if (!layout_parse(&task->layout, text, length, fault)) return false;
    task->families = layout_families(&task->layout, task->family);
    return true;
}

bool task_open_problem(struct task *task, const struct problem *problem, struct fault *fault) {
    const struct asset *layout = asset_named(problem->name, "input.layout");
    if (!task_open_layout(task, problem->name, layout->bytes, layout->length, fault)) return false;
    task->problem = problem;
    task->least_size = (int64_t)task->layout.field[problem->size_field]->least->value;
    task->most_size = problem->most_size;
    task->time_limit = problem->time_limit;
    task->memory_limit = problem->memory_limit;
    for (task->families = 0; problem->families[task->families].name; task->families++)
        task->family[task->families] = &problem->families[task->families];
    return true;
}

void task_close(struct task *task) {
    layout_close(&task->layout);
}

bool task_choose_subtask(struct task *task, const char *name, struct fault *fault) {
    const struct subtask *first = task->layout.subtasks;
    task->subtask = layout_subtask(&task->layout, name);
    if (task->subtask) return true;
    if (!first) return FAULT(fault, BLAME_CALL, "%.200s has no subtasks", task->name);
    return FAULT(fault, BLAME_CALL, "--subtask must be %.40s%s, not '%.40s'", first->name,
                 first->next ? " or another of the layout's" : "", name);
}

const struct family *task_family(const struct task *task, const char *name, struct fault *fault) {
    for (size_t i = 0; i < task->families; i++)
        if (string_is(task->family[i]->name, name)) return task->family[i];
    (void)FAULT(fault, BLAME_CALL,
                "there is no family '%.40s'; 'ffwd gen PROBLEM --list' names them", name);
    return NULL;
}

int64_t task_full_size(const struct task *task, const struct subtask *subtask) {
    if (task->problem) return field_limit(task->layout.field[task->problem->size_field], subtask);
    return layout_size(&task->layout, subtask);
}

int64_t task_size_of(const struct task *task, const struct input *input) {
    int64_t size = input_size(input);
    return task->problem ? FFWD_MAX(size, input_field(input, task->problem->size_field)->value[0])
                         : size;
}

/* The number of values below this one. */
static int64_t rank_among(const int64_t *sorted, size_t count, int64_t value) {
    size_t below = 0;
    for (size_t end = count; below < end;) {
        size_t middle = (below + end) / 2;
        if (sorted[middle] < value)
            below = middle + 1;
        else
            end = middle;
    }
    return (int64_t)below;
}

/* Scales a column down to a limit. Distinct values keep their order, and stay distinct. */
static bool squeeze(struct column *column, const struct node *field, int64_t limit) {
    struct column sorted = {0};
    if (!column_insert(&sorted, 0, column->value, column->count) || !sorted.value) return false;
    sort_increasing(sorted.value, sorted.count);
    wide least = field->least->value;
    int64_t largest = sorted.value[sorted.count - 1];
    int64_t steps = field->order ? (int64_t)sorted.count - 1 : 0;
    for (size_t i = 0; largest > limit && i < column->count; i++) {
        wide floor =
            least + (field->order ? rank_among(sorted.value, sorted.count, column->value[i]) : 0);
        column->value[i] = (int64_t)(floor + (column->value[i] - floor) * (limit - least - steps) /
                                                 (largest - least - steps));
    }
    free(sorted.value);
    return true;
}

/* A problem's own families know nothing of subtasks. A lone number keeps its distance from the
 * limit, as far as the upper half of the new range allows. */
static bool fit_subtask(struct input *input, const struct subtask *subtask) {
    for (int i = 0; i < input->layout->fields; i++) {
        const struct node *field = input->layout->field[i];
        struct column *column = input_field(input, i);
        int64_t limit = field_limit(field, subtask);
        if (field->sequence && !squeeze(column, field, limit)) return false;
        if (!field->sequence && column->value[0] > limit)
            column->value[0] = limit - llabs(limit_of(input, i) - column->value[0]) % (limit / 2);
    }
    return true;
}

bool task_generate(const struct task *task, struct recipe recipe, struct input *input,
                   struct fault *fault) {
    if (!input_open(input, &task->layout)) return FAULT_NO_MEMORY(fault);
    if (recipe.subtask) recipe.size = FFWD_MIN(recipe.size, task_full_size(task, recipe.subtask));
    if (!recipe.family->make)
        return layout_generate(input, recipe.family, recipe.subtask, recipe.size, recipe.seed,
                               fault);
    for (int i = 0; i < task->layout.fields; i++) {
        bool is_list = task->layout.field[i]->sequence;
        if (!column_reserve(input_field(input, i), is_list ? (size_t)recipe.size + 1 : 1))
            return FAULT_NO_MEMORY(fault);
        input_field(input, i)->count = !is_list;
    }
    struct random random = random_seeded(recipe.seed, recipe.family->name);
    return (recipe.family->make(input, recipe.size, &random) &&
            (!recipe.subtask || fit_subtask(input, recipe.subtask)) && input_settle(input)) ||
           FAULT_NO_MEMORY(fault);
}

bool task_generate_text(const struct task *task, struct recipe recipe, struct buffer *text,
                        struct fault *fault) {
    struct input input;
    bool made = task_generate(task, recipe, &input, fault) && input_text(&input, text, fault);
    input_close(&input);
    return made;
}

/* Solving it first refuses a bad file in the words that `ffwd PROBLEM` would use. */
bool task_read(const struct task *task, const struct buffer *text, struct input *input,
               struct bounds *bounds, struct fault *fault) {
    *bounds = (struct bounds){.subtask = task->subtask};
    if (!input_open(input, &task->layout)) return FAULT_NO_MEMORY(fault);
    if (input_read(input, source_buffer(text), READ_ANY_BLANKS, *bounds, fault)) return true;
    if (!task->problem || task->subtask || fault->blame != BLAME_INPUT) return false;
    struct buffer answer = {0};
    bool solved = solver_answer_text(task->problem->solver, source_buffer(text), &answer, fault);
    buffer_free(&answer);
    bounds->unlimited = true;
    if (!solved || input_read(input, source_buffer(text), READ_ANY_BLANKS, *bounds, fault))
        return solved;
    bounds->loose = true;
    return input_read(input, source_buffer(text), READ_ANY_BLANKS, *bounds, fault);
}

bool task_tidy(const struct task *task, struct buffer *text, struct fault *fault) {
    if (!task_has_layout(task)) return true;
    struct input input;
    struct bounds bounds;
    bool valid = task_read(task, text, &input, &bounds, fault) && input_text(&input, text, fault);
    input_close(&input);
    return valid;
}

bool task_meets(const struct task *task, const struct subtask *subtask, const struct buffer *text,
                bool *meets, struct fault *fault) {
    *meets = layout_validate(&task->layout, source_buffer(text),
                             (struct bounds){.subtask = subtask}, fault);
    return *meets || fault->blame == BLAME_INPUT;
}
