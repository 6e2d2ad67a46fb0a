/* Names the parts of Daggers that are functions. */
#include "problems/daggers/daggers.h"

static int64_t level_of(const struct input *input, size_t answer) {
    (void)input;
    return (int64_t)answer + 1;
}

const struct problem daggers_problem = {
    .name = "daggers",
    .summary = "the least time to run past the daggers, level by level",
    .input_summary = "The input is n and q, then q shields. Line t of the output is the least "
                     "number of seconds that passes level t, or -1.",
    .questions = daggers_questions,
    .size_summary = "n",
    .functions =
        {
            .solver = &daggers_solver,
            .families = daggers_families,
            .size_field = LENGTH,
            .most_size = FFWD_DAGGERS_MAX_LENGTH,
            .simplify = daggers_simplify,
            .explainer = {&daggers_explainer, &daggers_method},
            .moment_of = level_of,
            .bundle = "bundle.c",
        },
};
