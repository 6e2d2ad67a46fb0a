#include "problems/conductors/conductors.h"
#include "problems/daggers/daggers.h"
#include "problems/shuffler/shuffler.h"

const struct problem *const problems[] = {
    &daggers_problem,
    &conductors_problem,
    &shuffler_problem,
    NULL,
};
