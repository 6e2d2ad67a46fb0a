#include "problems/daggers/daggers.h"

static int64_t level_of(const struct input *input, size_t answer) {
    (void)input;
    return (int64_t)answer + 1;
}

const struct problem daggers_problem = {
    .name = "daggers",
    .title = "Daggers",
    .summary = "the least time to run past the daggers, level by level",
    .input_summary = "The input is n and q, then q shields. Line t of the output is the least "
                     "number of seconds that passes level t, or -1.",
    .source = "TeamsCode Spring 2023, Codeforces gym 104287 G, by Esomer",
    .author = "Esomer",
    .uuid = "6f1d3c52-8a47-4e0b-9b36-d2a1c47e5f80",
    .time_limit = 1,
    .memory_limit = 256,
    .solver = &daggers_solver,
    .questions = daggers_questions,
    .explainer = {&daggers_explainer, &daggers_method},
    .families = daggers_families,
    .simplify = daggers_simplify,
    .size_summary = "n",
    .size_field = LENGTH,
    .most_size = FFWD_DAGGERS_MAX_LENGTH,
    .moment_of = level_of,
};
