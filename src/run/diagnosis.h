/* What sanitizers made of a failing input. */
#ifndef FFWD_RUN_DIAGNOSIS_H
#define FFWD_RUN_DIAGNOSIS_H

#include "base/outcome.h"

struct diagnosis {
    bool ran;
    char fault[300]; /* "" if they found none */
    const char *file;
    long line; /* 0 if unknown */
    char source_line[200];
};

/* Fills in the fault, and gives the report from that line on; or NULL if there is none. */
const char *find_sanitizers_fault(const struct errors *errors, struct diagnosis *diagnosis);

#endif
