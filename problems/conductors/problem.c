#include "problems/conductors/conductors.h"

static const struct limit limits[] = {
    {"{{compartments}}", CONDUCTORS_CONTEST_COMPARTMENTS},
    {"{{count}}", CONDUCTORS_CONTEST_COUNT},
    {"{{pace}}", CONDUCTORS_CONTEST_PACE},
    {NULL, 0},
};

static const struct kit kit = {
    .size_summary = "k",
    .least_size = 1,
    .contest_size = CONDUCTORS_CONTEST_COUNT,
    .most_size = FFWD_CONDUCTORS_MAX_COUNT,
    .families = conductors_families,
    .separator = {' '},
    .simplify = conductors_simplify,
};

const struct problem conductors_problem = {
    .name = "conductors",
    .title = "Conductors",
    .summary = "the last compartment that each conductor checks",
    .input_summary = "The input is n and k, then k distinct paces. The output is one line with "
                     "each conductor's last compartment.",
    .source = "Konduktorzy, Potyczki Algorytmiczne 2013",
    .uuid = "b83e90a4-15c9-4d72-a6f1-7c0d5e2b94c3",
    .time_limit = 1,
    .memory_limit = 128,
    .limits = limits,
    .solver = &conductors_solver,
    .validator = &conductors_validator,
    .questions = conductors_questions,
    .explainer = &conductors_explainer,
    .kit = &kit,
};
