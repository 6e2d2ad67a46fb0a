#include "problems/daggers/daggers.h"

static const struct limit limits[] = {
    {"{{length}}", DAGGERS_CONTEST_LENGTH},
    {NULL, 0},
};

static int64_t level_of(const struct draft *draft, size_t answer) {
    (void)draft;
    return (int64_t)answer + 1;
}

static const struct kit kit = {
    .size_summary = "n",
    .least_size = 2,
    .contest_size = DAGGERS_CONTEST_LENGTH,
    .most_size = FFWD_DAGGERS_MAX_LENGTH,
    .families = daggers_families,
    .separator = {'\n'},
    .simplify = daggers_simplify,
    .moment_of = level_of,
    .extent_is_size = true,
};

const struct problem daggers_problem = {
    .name = "daggers",
    .title = "Daggers",
    .summary = "the least time to run past the daggers, level by level",
    .input_summary = "The input is n and q, then q shields. Line t of the output is the least "
                     "number of seconds that passes level t, or -1.",
    .source = "TeamsCode Spring 2023, Codeforces gym 104287 G, by Esomer",
    .uuid = "6f1d3c52-8a47-4e0b-9b36-d2a1c47e5f80",
    .time_limit = 1,
    .memory_limit = 256,
    .has_small_subtask = true,
    .limits = limits,
    .solver = &daggers_solver,
    .validator = &daggers_validator,
    .questions = daggers_questions,
    .explainer = &daggers_explainer,
    .kit = &kit,
};
