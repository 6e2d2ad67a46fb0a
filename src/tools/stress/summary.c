/* Works out what both reports say: where an input came from, its size, and what to try next. */
#include "tools/stress/summary.h"

#include <math.h>

bool is_short(const struct buffer *text) {
    enum { MOST_TOKENS = 40, MOST_BYTES = 1000 };
    return text->length <= MOST_BYTES && count_tokens(text) <= MOST_TOKENS;
}

void write_origin(const struct stress *stress, struct origin origin, struct writer *out) {
    if (origin.recipe.family)
        advise_gen(out, stress->settings.shell, stress->plan.task, origin.recipe);
    else if (origin.stand_in == MUTATED_SAMPLE)
        writer_string(out, "a sample with a small change");
    else if (origin.stand_in == QUOTED_NUMBERS)
        writer_string(out, "an input of numbers from the sources, the statement or the samples");
    else if (origin.stand_in || (!origin.given && stress->plan.supply == SUPPLY_EVERY_INPUT))
        writer_string(out, "one of all inputs in order");
    else if (!origin.given)
        writer_format(out, "the generator, with seed %" PRIu64, origin.recipe.seed);
    else if (origin.given->sample)
        writer_format(out, "sample %d", origin.given->sample);
    else if (string_is(origin.given->file, "-"))
        writer_string(out, "standard input");
    else
        advise_path(out, stress->settings.shell, origin.given->file);
    if (origin.is_sifted) writer_string(out, " # only cases that " THE_REFERENCE " took");
}

/* The failing input was valid, so only a lack of memory or of a layout leaves it unread. */
static bool read_failing(const struct stress *stress, struct input *input) {
    return task_can_read(stress->plan.task, &stress->failure.trial.input, input);
}

int64_t failing_size(const struct stress *stress) {
    struct input input;
    int64_t size = read_failing(stress, &input)
                       ? task_size_of(stress->plan.task, &input)
                       : (int64_t)count_tokens(&stress->failure.trial.input);
    input_close(&input);
    return size;
}

int64_t failing_moment(const struct stress *stress) {
    const struct functions *functions = stress->plan.task->functions;
    const struct judgement *judgement = &stress->failure.trial.judgement;
    if (!functions->moment_of || stress->scheduler.rules.has[ROLE_REFERENCE]) return UNSPECIFIED;
    if (judgement->verdict != WRONG_ANSWER || !*judgement->difference.expected) return UNSPECIFIED;
    struct input input;
    int64_t moment = read_failing(stress, &input)
                         ? functions->moment_of(&input, judgement->difference.token - 1)
                         : UNSPECIFIED;
    input_close(&input);
    return moment;
}

bool has_pictures(const struct stress *stress) {
    return stress->plan.task->functions->explainer[VIEW_PROCESS];
}

static void write_echo(const struct buffer *input, struct writer *out) {
    writer_string(out, "echo ");
    for (const char *at = input->bytes; *at; at++) writer_bytes(out, *at == '\n' ? " " : at, 1);
    writer_string(out, "| ");
}

/* The file if there is one, else the numbers if they are few, else the input before shrinking. */
void write_explain_line(const struct stress *stress, struct writer *out) {
    const struct failure *failure = &stress->failure;
    struct origin origin = failure->notes.origin;
    if (!has_pictures(stress)) {
        if (origin.recipe.family)
            write_origin(stress, origin, out);
        else
            writer_string(out, "ffwd stress --help");
        return;
    }
    const char *file = stress->report.saved;
    if (file && !can_quote(stress->settings.shell, file)) file = NULL;
    bool is_at_hand = failure->found && (file || is_short(&failure->trial.input));
    if (is_at_hand && !file) {
        write_echo(&failure->trial.input, out);
    } else if (!file && origin.recipe.family) {
        write_origin(stress, origin, out);
        writer_string(out, " | ");
    } else if (!file && origin.given && !origin.given->sample) {
        file = origin.given->file;
        if (string_is(file, "-") || !can_quote(stress->settings.shell, file)) file = NULL;
    }
    writer_format(out, "ffwd explain %s", stress->plan.task->name);
    if (file) {
        writer_string(out, " ");
        advise_path(out, stress->settings.shell, file);
    }
    int64_t moment = is_at_hand ? failing_moment(stress) : UNSPECIFIED;
    if (moment != UNSPECIFIED) writer_format(out, " --from %" PRId64, moment);
}

/* The first subtask that the slow input is not in. */
const struct subtask *subtask_to_try(const struct stress *stress) {
    const struct task *task = stress->plan.task;
    const struct slowness *slowness = &stress->slowness;
    if (!slowness->found || slowness->is_hang) return NULL;
    if (stress->plan.subtask || slowness->in_subtask || !task_has_layout(task)) return NULL;
    struct buffer made = {0};
    struct fault fault;
    const struct buffer *slow = &stress->failure.trial.input;
    struct recipe recipe = slowness->origin.recipe;
    if (recipe.family && task_generate_text(task, recipe, &made, &fault)) slow = &made;
    const struct subtask *subtask = task->layout.subtasks;
    bool meets;
    while (subtask && task_meets(task, subtask, slow, &meets, &fault) && meets)
        subtask = subtask->next;
    buffer_free(&made);
    return subtask;
}

const char *stress_verdict_name(const struct stress *stress) {
    enum verdict verdict = stress_verdict(stress);
    return verdict == ACCEPTED && !can_compare(stress) ? "no fault found" : verdict_name(verdict);
}

/* Times too short to trust give nothing. */
double growth_of_time(const struct stress *stress) {
    const double least_seconds = 0.02;
    const struct timing *timing = stress->slowness.timing;
    if (timing[0].seconds < least_seconds || timing[1].size <= timing[0].size) return 0;
    return log(timing[1].seconds / timing[0].seconds) /
           log((double)timing[1].size / (double)timing[0].size);
}

bool has_few_inputs_left(const struct stress *stress) {
    enum { ENOUGH = 100 };
    int64_t left = (int64_t)stress->search.tally.compared_inputs.count;
    return left < ENOUGH && stress->promises.refused > 2 * left;
}

bool is_exhausted(const struct stress *stress) {
    if (stress->plan.supply != SUPPLY_EVERY_INPUT) return false;
    if (stress->search.enumeration != ENUMERATION_COMPLETE) return false;
    return !stress->failure.found ||
           stress->search.tally.tried_inputs.count == stress->search.enumerated.count;
}

struct strings unreached_limits(const struct stress *stress, struct ffwd_arena *arena) {
    struct strings gaps = {0};
    if (stress->plan.supply != SUPPLY_NOTHING && !is_exhausted(stress))
        reach_gaps(&stress->search.reach, &stress->plan.task->layout, stress->plan.subtask, false,
                   arena, &gaps);
    return gaps;
}
