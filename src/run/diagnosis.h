/* What sanitizers made of a failing input. */
#ifndef FFWD_RUN_DIAGNOSIS_H
#define FFWD_RUN_DIAGNOSIS_H

#include <stdbool.h>

struct diagnosis {
    bool ran;
    char fault[300]; /* "" if they found none */
    const char *file;
    long line; /* 0 if unknown */
    char source_line[200];
};

#endif
