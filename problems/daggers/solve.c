#include "problems/daggers/input.h"

static bool solve_daggers(struct instance *instance, struct fault *fault) {
    struct daggers *daggers = (struct daggers *)instance;
    ffwd_error error;
    ffwd_status status = ffwd_daggers_levels(daggers->length, daggers->shield, daggers->count,
                                             daggers->seconds, &error);
    return fault_unless_ok(fault, BLAME_INPUT, status, &error);
}

static void print_daggers(const struct instance *instance, struct writer *out) {
    const struct daggers *daggers = (const struct daggers *)instance;
    writer_list32(out, daggers->seconds, daggers->count, '\n');
}

const struct solver daggers_solver = {&daggers_layout, solve_daggers, print_daggers};
