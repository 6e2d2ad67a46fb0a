#include "problems/daggers/input.h"

static bool check_daggers(const struct instance *instance, struct fault *fault) {
    const struct daggers *daggers = (const struct daggers *)instance;
    ffwd_error error;
    ffwd_status status = ffwd_check_distinct("shield", daggers->shield, daggers->count,
                                             (uint32_t)daggers->length, &error);
    if (fault_unless_ok(fault, BLAME_INPUT, status, &error)) return true;
    if (fault->element == FFWD_NO_INDEX) return false;
    fault->at.line = 2 + (int64_t)fault->element;
    fault->at.column = 1;
    return false;
}

const struct validator daggers_validator = {&daggers_layout, check_daggers};
