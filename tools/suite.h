/* A problem's tests: those of its package, or those in a folder. */
#ifndef FFWD_TOOLS_SUITE_H
#define FFWD_TOOLS_SUITE_H

#include "base/strings.h"
#include "problems/task.h"

struct test {
    const char *name;     /* such as "sample/01" or "secret/14-ties" */
    struct recipe recipe; /* with no family unless it was generated */
    struct buffer input;
    struct buffer answer;
    bool has_answer;
    bool *in_subtask; /* for each of the layout's, in order */
};

/* All zeros is empty. The caller closes it whatever the result. */
struct suite {
    struct test *test;
    size_t count;
    const char *blamed; /* the file or folder that a fault is about */
    struct ffwd_arena arena;
};

/* The samples, then every family at each size, small ones first so that a first failure is
 * readable. */
bool suite_generate(struct suite *suite, const struct task *task, uint64_t seed,
                    struct fault *fault);
/* Each NAME.in, with NAME.ans or NAME.out if there is one. */
bool suite_load(struct suite *suite, const struct task *task, const char *folder,
                struct fault *fault);
void suite_close(struct suite *suite);

/* Reads an output as an editor may have saved it. A fault names an encoding that cannot be judged.
 */
bool output_read(struct buffer *output, struct source source, struct fault *fault);

#endif
