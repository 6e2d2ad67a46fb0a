#include "problems/shuffler/shuffler.h"

static const struct limit limits[] = {
    {"{{count}}", SHUFFLER_CONTEST_COUNT},
    {"{{index}}", SHUFFLER_CONTEST_INDEX},
    {NULL, 0},
};

static int64_t round_of(const struct draft *draft, size_t answer) {
    return draft->list[1].value[answer] / (int64_t)draft->list[0].count;
}

static const struct kit kit = {
    .size_summary = "both n and Q",
    .least_size = 1,
    .contest_size = SHUFFLER_CONTEST_COUNT,
    .most_size = FFWD_SHUFFLER_MAX_COUNT,
    .families = shuffler_families,
    .separator = {' ', '\n'},
    .simplify = shuffler_simplify,
    .moment_of = round_of,
};

const struct problem shuffler_problem = {
    .name = "shuffler",
    .title = "Shuffler",
    .summary = "any element of an endlessly shuffled array",
    .input_summary = "The input is n and Q, then a key of n increasing indices from 0, then Q "
                     "queries x. The output has S[x] for each, one a line.",
    .source = "A Toph problem about HeRock's infinite array shuffler",
    .uuid = "2c7a61fe-d903-48b5-8e4a-91f6b0c3d7e2",
    .time_limit = 1,
    .memory_limit = 256,
    .limits = limits,
    .solver = &shuffler_solver,
    .validator = &shuffler_validator,
    .questions = shuffler_questions,
    .explainer = &shuffler_explainer,
    .kit = &kit,
};
