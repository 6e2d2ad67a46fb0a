/* The usual causes of a failure, named only where the evidence is there. */
#ifndef FFWD_TOOLS_STRESS_CAUSES_H
#define FFWD_TOOLS_STRESS_CAUSES_H

#include "tools/stress/stress.h"

enum { MOST_CAUSES = 16 };

struct causes {
    const char *text[MOST_CAUSES];
    int count;
    bool is_logic; /* a wrong answer that none of them accounts for */
};

struct causes find_causes(const struct stress *stress);

#endif
