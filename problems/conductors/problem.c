#include "problems/conductors/conductors.h"

const struct problem conductors_problem = {
    .name = "conductors",
    .title = "Conductors",
    .summary = "the last compartment that each conductor checks",
    .input_summary = "The input is n and k, then k paces. The output is one line with "
                     "each conductor's last compartment.",
    .source = "Konduktorzy, Potyczki Algorytmiczne 2013",
    .uuid = "b83e90a4-15c9-4d72-a6f1-7c0d5e2b94c3",
    .time_limit = 1,
    .memory_limit = 128,
    .solver = &conductors_solver,
    .questions = conductors_questions,
    .explainer = {&conductors_explainer, &conductors_method},
    .families = conductors_families,
    .simplify = conductors_simplify,
    .size_summary = "k",
    .size_field = CONDUCTORS,
    .most_size = FFWD_CONDUCTORS_MAX_COUNT,
};
