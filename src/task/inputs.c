/* Generates and reads inputs, through the layout or through the problem's own functions. */
#include "task/inputs.h"

#include "layout/read.h"
#include "layout/write.h"
#include "text/saved.h"

#include <stdlib.h>

/* A count that only other numbers bound, such as the edges of a graph, may be absurdly large. */
enum { LARGEST_DERIVED_SIZE = 500000 };

/* NULL unless the problem has families of its own. */
static const struct node *size_field_of(const struct task *task) {
    return task->functions->families ? task->layout.field[task->functions->size_field] : NULL;
}

const struct family *task_family(const struct task *task, const char *name, struct fault *fault) {
    for (size_t i = 0; i < task->families; i++)
        if (string_is(task->family[i]->name, name)) return task->family[i];
    (void)FAULT(fault, BLAME_CALL, "there is no family '%.40s'%s", name,
                COMMAND_OR_PAGE("; 'ffwd gen PROBLEM --list' names them", ""));
    return NULL;
}

struct range task_sizes(const struct task *task) {
    const struct node *field = size_field_of(task);
    if (!field) return (struct range){1, INPUT_MOST_TOKENS};
    return (struct range){(int64_t)field->least->value, task->functions->most_size};
}

static int64_t size_by_constants(const struct task *task, const struct subtask *subtask) {
    const struct node *field = size_field_of(task);
    return field ? field_limit(field, subtask) : layout_size(&task->layout, subtask);
}

int64_t task_usual_size(const struct task *task, const struct family *family,
                        const struct subtask *subtask) {
    return family->constructs ? task_full_size(task, subtask) : size_by_constants(task, subtask);
}

int64_t task_full_size(const struct task *task, const struct subtask *subtask) {
    int64_t size = size_by_constants(task, subtask);
    for (int id = 0; id < task->layout.nodes; id++) {
        const struct node *node = task->layout.node[id];
        if (!is_length(node)) continue;
        int64_t most = node_extremes(node, subtask).most;
        if (most < INT64_MAX) size = FFWD_MAX(size, FFWD_MIN(most, LARGEST_DERIVED_SIZE));
    }
    return size;
}

int64_t task_size_of(const struct task *task, const struct input *input) {
    const struct node *field = size_field_of(task);
    int64_t size = input_size(input);
    return field ? FFWD_MAX(size, input->column[field->id].value[0]) : size;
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

static bool make_own_family(struct recipe recipe, struct input *input) {
    for (int i = 0; i < input->layout->fields; i++) {
        struct column *column = input_field(input, i);
        bool is_list = input->layout->field[i]->sequence;
        if (!column_reserve(column, is_list ? (size_t)recipe.size + 1 : 1)) return false;
        column->count = is_list ? 0 : 1;
    }
    struct random random = random_seeded(recipe.seed, recipe.family->name);
    if (!recipe.family->make(input, recipe.size, &random)) return false;
    if (recipe.subtask && !fit_subtask(input, recipe.subtask)) return false;
    return input_settle(input);
}

bool task_generate(const struct task *task, struct recipe recipe, struct input *input,
                   struct fault *fault) {
    if (!input_open(input, &task->layout)) return FAULT_NO_MEMORY(fault);
    if (recipe.subtask)
        recipe.size = FFWD_MIN(recipe.size, task_usual_size(task, recipe.family, recipe.subtask));
    if (recipe.family->make) return make_own_family(recipe, input) || FAULT_NO_MEMORY(fault);
    return layout_generate(input, recipe.family, recipe.subtask, recipe.size, recipe.seed, fault);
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
    const struct solver *solver = task->functions->solver;
    if (!solver || task->subtask || fault->blame != BLAME_INPUT) return false;
    struct buffer answer = {0};
    bool solved = solver_answer_text(solver, source_buffer(text), &answer, fault);
    buffer_free(&answer);
    if (!solved) return false;
    bounds->unlimited = true;
    if (input_read(input, source_buffer(text), READ_ANY_BLANKS, *bounds, fault)) return true;
    bounds->loose = true;
    return input_read(input, source_buffer(text), READ_ANY_BLANKS, *bounds, fault);
}

bool task_can_read(const struct task *task, const struct buffer *text, struct input *input) {
    struct bounds bounds;
    struct fault fault;
    *input = (struct input){0};
    return task_has_layout(task) && task_read(task, text, input, &bounds, &fault);
}

bool task_tidy(const struct task *task, struct buffer *text, struct fault *fault) {
    if (!task_has_layout(task))
        return require_utf8(text, fault) && end_lines_as_judges_do(text, fault);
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
