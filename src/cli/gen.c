/* The command `ffwd gen`. */
#include "cli/report.h"
#include "layout/write.h"
#include "task/inputs.h"

static const struct option_row options[] = {
    {"family", "F", "The shape of the input (default: random)", false},
    {"size", "N", "A bound on its size (default: the problem's maximum)", false},
    {"seed", "S", "Which input of that shape (default: 1)", false},
    {"subtask", "NAME", "Keep within that subtask, such as small", false},
    {"list", NULL, "List the families, and what each is for", false},
    {0},
};

static void write_help(const struct call *call, struct writer *out) {
    (void)call;
    for (const struct problem *const *problem = problems; *problem; problem++)
        writer_format(out, "For %s a size bounds %s, up to %" PRId64 ".\n", (*problem)->name,
                      (*problem)->size_summary, (*problem)->functions.most_size);
    writer_string(out, "For a layout it bounds every count.\n\n");
}

static enum exit_status run_gen(struct call *call) {
    const struct task *task = call_task_with_layout(call);
    struct writer *out = standard_output();
    if (call_option(call, "--list")) {
        for (size_t i = 0; i < task->families; i++)
            writer_format(out, "%-11s %s\n", task->family[i]->name, task->family[i]->purpose);
        return report_output(out);
    }
    struct recipe recipe = {.family = call_family(call, "random"), .subtask = task->subtask};
    recipe.size = call_size(call, task_usual_size(task, recipe.family, task->subtask));
    recipe.seed = call_seed(call);
    struct input input;
    struct fault fault;
    bool made = task_generate(task, recipe, &input, &fault);
    if (made) input_write(&input, out);
    input_close(&input);
    return made ? report_output(out) : report_fault(call, NULL, &fault);
}

const struct command gen_command = {
    .name = "gen",
    .usage = "PROBLEM",
    .summary = "Generate an input: the same bytes for the same arguments",
    .example = "--family tiny --seed 7",
    .options = options,
    .subject = TAKES_LAYOUT_TOO,
    .write_help = write_help,
    .run = run_gen,
};
