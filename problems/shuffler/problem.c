#include "problems/shuffler/shuffler.h"

static int64_t round_of(const struct input *input, size_t answer) {
    return queries_of(input)->value[answer] / (int64_t)key_of(input)->count;
}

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
    .solver = &shuffler_solver,
    .questions = shuffler_questions,
    .explainer = {&shuffler_explainer, &shuffler_method},
    .families = shuffler_families,
    .simplify = shuffler_simplify,
    .size_summary = "both n and Q",
    .size_field = KEY_COUNT,
    .most_size = FFWD_SHUFFLER_MAX_COUNT,
    .moment_of = round_of,
};
