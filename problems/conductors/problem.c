/* Names the parts of Conductors that are functions. */
#include "problems/conductors/conductors.h"

const struct problem conductors_problem = {
    .name = "conductors",
    .summary = "the last compartment that each conductor checks",
    .input_summary = "The input is n and k, then k paces. The output is one line with "
                     "each conductor's last compartment.",
    .questions = conductors_questions,
    .size_summary = "k",
    .functions =
        {
            .solver = &conductors_solver,
            .families = conductors_families,
            .size_field = CONDUCTORS,
            .most_size = FFWD_CONDUCTORS_MAX_COUNT,
            .simplify = conductors_simplify,
            .explainer = {&conductors_explainer, &conductors_method},
            .bundle = "bundle.c",
        },
};
