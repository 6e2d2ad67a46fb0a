/* Makes a failing input smaller while it still fails. */
#ifndef FFWD_PROBLEMS_KIT_SHRINK_H
#define FFWD_PROBLEMS_KIT_SHRINK_H

#include "problems/kit/kit.h"

enum trial { TRIAL_KEEP, TRIAL_REJECT, TRIAL_STOP };

/* Keeps a candidate only if it is a valid input that fails in the same way. */
typedef enum trial shrink_judge(void *context, const struct draft *candidate);

/* Changes `best` until no element can be dropped or lowered, or the judge stops it. */
bool shrink(const struct kit *kit, struct draft *best, shrink_judge *judge, void *context,
            struct fault *fault);

#endif
