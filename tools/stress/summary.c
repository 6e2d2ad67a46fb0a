#include "tools/stress/summary.h"

bool is_short(const struct buffer *text) {
    enum { MOST_TOKENS = 40, MOST_BYTES = 1000 };
    return text->length <= MOST_BYTES && count_tokens(text) <= MOST_TOKENS;
}

void write_origin(const struct stress *stress, struct origin origin, struct writer *out) {
    if (origin.recipe.family)
        advise_gen(out, stress->shell, stress->plan.task, origin.recipe);
    else if (!origin.given)
        writer_format(out, "the generator, with seed %" PRIu64, origin.recipe.seed);
    else if (origin.given->sample)
        writer_format(out, "sample %d", origin.given->sample);
    else if (string_is(origin.given->file, "-"))
        writer_string(out, "standard input");
    else
        advise_path(out, stress->shell, origin.given->file);
}

/* The failing input was valid, so only a lack of memory leaves it unread. */
static bool read_failing(const struct stress *stress, struct input *input) {
    struct bounds bounds;
    struct fault fault;
    *input = (struct input){0};
    return task_has_layout(stress->plan.task) &&
           task_read(stress->plan.task, &stress->failure.trial.input, input, &bounds, &fault);
}

int64_t failing_size(const struct stress *stress) {
    struct input input;
    int64_t size = read_failing(stress, &input)
                       ? task_size_of(stress->plan.task, &input)
                       : (int64_t)count_tokens(&stress->failure.trial.input);
    input_close(&input);
    return size;
}

static void write_moment(const struct stress *stress, struct writer *out) {
    const struct problem *problem = stress->plan.task->problem;
    const struct judgement *judgement = &stress->failure.trial.judgement;
    if (judgement->verdict != WRONG_ANSWER || !*judgement->difference.expected ||
        !problem->moment_of || stress->court.rules.has[ROLE_REFERENCE])
        return;
    struct input input;
    if (read_failing(stress, &input))
        writer_format(out, " --from %" PRId64,
                      problem->moment_of(&input, judgement->difference.token - 1));
    input_close(&input);
}

/* The file if there is one, else the numbers if they are few, else the input before shrinking. */
void write_explain_line(const struct stress *stress, struct writer *out) {
    const struct failure *failure = &stress->failure;
    const struct task *task = stress->plan.task;
    const char *file =
        stress->saved && can_quote(stress->shell, stress->saved) ? stress->saved : NULL;
    bool is_at_hand = failure->found && (file || is_short(&failure->trial.input));
    if (!task->problem) {
        if (failure->origin.recipe.family)
            write_origin(stress, failure->origin, out);
        else
            writer_string(out, "ffwd stress --help");
        return;
    }
    if (is_at_hand && !file) {
        writer_string(out, "echo ");
        for (const char *at = failure->trial.input.bytes; *at; at++)
            writer_bytes(out, *at == '\n' ? " " : at, 1);
        writer_string(out, "| ");
    } else if (!file && failure->origin.recipe.family) {
        write_origin(stress, failure->origin, out);
        writer_string(out, " | ");
    } else if (!file && failure->origin.given && failure->origin.given->file) {
        file = failure->origin.given->file;
        if (string_is(file, "-") || !can_quote(stress->shell, file)) file = NULL;
    }
    writer_format(out, "ffwd explain %s%s", task->name, file ? " " : "");
    if (file) advise_path(out, stress->shell, file);
    if (is_at_hand) write_moment(stress, out);
}

const struct subtask *subtask_to_try(const struct stress *stress) {
    const struct task *task = stress->plan.task;
    const struct slowness *slowness = &stress->slowness;
    if (!slowness->found || task->subtask || slowness->in_subtask) return NULL;
    struct buffer slow = {0};
    struct fault fault;
    const struct subtask *subtask = task->layout.subtasks;
    bool is_made = slowness->origin.recipe.family &&
                   task_generate_text(task, slowness->origin.recipe, &slow, &fault);
    for (bool meets; subtask &&
                     task_meets(task, subtask, is_made ? &slow : &stress->failure.trial.input,
                                &meets, &fault) &&
                     meets;)
        subtask = subtask->next;
    buffer_free(&slow);
    return subtask;
}
