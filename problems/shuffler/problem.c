/* Names the parts of Shuffler that are functions. */
#include "problems/shuffler/shuffler.h"

static int64_t round_of(const struct input *input, size_t answer) {
    return queries_of(input)->value[answer] / (int64_t)key_of(input)->count;
}

const struct problem shuffler_problem = {
    .name = "shuffler",
    .summary = "any element of an endlessly shuffled array",
    .input_summary = "The input is n and Q, then a key of n increasing indices from 0, then Q "
                     "queries x. The output has S[x] for each, one a line.",
    .questions = shuffler_questions,
    .size_summary = "both n and Q",
    .functions =
        {
            .solver = &shuffler_solver,
            .families = shuffler_families,
            .size_field = KEY_COUNT,
            .most_size = FFWD_SHUFFLER_MAX_COUNT,
            .simplify = shuffler_simplify,
            .explainer = {&shuffler_explainer, &shuffler_method},
            .moment_of = round_of,
            .bundle = "bundle.c",
        },
};
