/* What `ffwd ask` can answer about Conductors. */
#include "problems/conductors/conductors.h"
#include "task/answers.h"

#include <stdlib.h>

ffwd_conductors *conductors_open(const struct instance *instance, struct fault *fault) {
    const struct conductors *input = (const struct conductors *)instance;
    ffwd_conductors *train = NULL;
    ffwd_error error;
    ffwd_status status =
        ffwd_conductors_new(input->compartments, input->pace, input->count, &train, &error);
    return fault_unless_ok(fault, BLAME_INPUT, status, &error) ? train : NULL;
}

static ffwd_status find_who(const void *train, int64_t compartment, int64_t *field,
                            ffwd_error *error) {
    return ffwd_conductors_who(train, compartment, &field[0], &field[1], error);
}

static ffwd_status find_by(const void *train, int64_t time, int64_t *field, ffwd_error *error) {
    return ffwd_conductors_by(train, time, field, error);
}

static bool answer_who(const struct instance *instance, struct arguments compartments,
                       struct writer *out, struct fault *fault) {
    ffwd_conductors *train = conductors_open(instance, fault);
    bool answered = train && answer_each(find_who, train, 2, compartments, out, fault);
    ffwd_conductors_free(train);
    return answered;
}

static bool answer_by(const struct instance *instance, struct arguments times, struct writer *out,
                      struct fault *fault) {
    ffwd_conductors *train = conductors_open(instance, fault);
    bool answered = train && answer_each(find_by, train, 1, times, out, fault);
    ffwd_conductors_free(train);
    return answered;
}

static bool answer_totals(const struct instance *instance, struct arguments none,
                          struct writer *out, struct fault *fault) {
    (void)none;
    ffwd_conductors *train = conductors_open(instance, fault);
    if (!train) return false;
    size_t count = ((const struct conductors *)instance)->count;
    int64_t *checked = calloc(count, 2 * sizeof *checked);
    ffwd_error error;
    ffwd_status status = checked ? ffwd_conductors_totals(train, checked, checked + count, &error)
                                 : FFWD_OUT_OF_MEMORY(&error);
    for (size_t i = 0; status == FFWD_OK && i < count; i++)
        writer_list64(out, (int64_t[]){checked[i], checked[count + i]}, 2, ' ');
    free(checked);
    ffwd_conductors_free(train);
    return fault_unless_ok(fault, BLAME_CALL, status, &error);
}

const struct question conductors_questions[] = {
    {"who", "COMPARTMENT...", "the conductor who enters it, and when", 0, true, answer_who},
    {"by", "TIME...", "compartments entered up to and including then", 0, true, answer_by},
    {"totals", "", "each conductor's compartments and finishing time", 0, false, answer_totals},
    {0},
};
