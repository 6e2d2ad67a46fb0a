/* Turns a stress test's finding into one of the problem's tests. */
#ifndef FFWD_TOOLS_KEEP_H
#define FFWD_TOOLS_KEEP_H

#include "tools/jury.h"

/* Writes tests/stress-N.in, and its answer if that can be had. Gives the input's path, or NULL on a
 * fault. */
const char *keep_as_test(struct jury *jury, const struct trial *failed);

#endif
