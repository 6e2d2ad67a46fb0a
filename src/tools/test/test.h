/* The daily check of one program: on a folder's tests, with all that there is to see of a failure.
 */
#ifndef FFWD_TOOLS_TEST_TEST_H
#define FFWD_TOOLS_TEST_TEST_H

#include "tools/judge/judge.h"

/* Adds the samples that other tools have left beside a source. Those may bring limits, which are
 * used unless the problem has settings of its own. In foreign.c. */
bool suite_add_foreign(struct suite *suite, const char *source, struct settings *settings,
                       struct fault *fault);

struct test_options {
    const char *const *words; /* as for program_plan */
    bool sanitizes;
    bool names_reference; /* the user chose it, so it runs even if every test has its answer */
};

/* Judges one program, which is the grading's one submission. */
bool test_run(struct grading *grading, struct test_options options);
/* In report.c. */
void test_write_json(const struct grading *grading, struct writer *out);
void test_write_text(const struct grading *grading, struct writer *out);

#endif
