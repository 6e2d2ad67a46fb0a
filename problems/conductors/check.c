#include "problems/conductors/input.h"
#include "text/strict.h"

static bool check_conductors(const struct instance *instance, struct fault *fault) {
    const struct conductors *train = (const struct conductors *)instance;
    ffwd_error error;
    ffwd_status status =
        ffwd_check_distinct("pace", train->pace, train->count, CONDUCTORS_CONTEST_PACE, &error);
    if (fault_unless_ok(fault, BLAME_INPUT, status, &error)) return true;
    if (fault->element == FFWD_NO_INDEX) return false;
    fault->at.line = 2;
    fault->at.column = 1;
    for (size_t i = 0; i < fault->element; i++) fault->at.column += strict_width(train->pace[i]);
    return false;
}

const struct validator conductors_validator = {&conductors_layout, check_conductors};
