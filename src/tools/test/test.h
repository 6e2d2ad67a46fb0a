/* The daily check of one program: on a folder's tests, with all that there is to see of a failure.
 */
#ifndef FFWD_TOOLS_TEST_TEST_H
#define FFWD_TOOLS_TEST_TEST_H

#include "tools/judge/judge.h"

/* Adds the samples that other tools have left beside a source. Those may bring limits, which are
 * used unless the problem has settings of its own. In foreign.c. */
bool suite_add_foreign(struct suite *suite, const char *source, struct settings *settings,
                       struct fault *fault);

/* Judges the program at `words`, which gives the grading's one submission. */
bool test_run(struct grading *grading, const char *const *words, bool sanitizes);
void test_write_text(const struct grading *grading, struct writer *out);

#endif
