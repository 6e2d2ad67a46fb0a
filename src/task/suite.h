/* A list of tests, from files or from a problem's families. */
#ifndef FFWD_TASK_SUITE_H
#define FFWD_TASK_SUITE_H

#include "task/inputs.h"

struct test {
    const char *name;        /* such as "sample/01" or "tests/14-ties" */
    const char *file;        /* of its input; NULL if it was made */
    const char *answer_file; /* or NULL */
    struct recipe recipe;    /* with no family unless one made it */
    int sample;              /* from 1; 0 for any other test */
    struct buffer input;     /* in the exact layout */
    struct buffer answer;
    bool has_answer;
    bool is_refused;          /* by the reference, as breaking a promise */
    double reference_seconds; /* that a program took to find the answer */
    int64_t size;             /* as `gen` counts it; without a layout, in tokens */
    struct strings flags;     /* for an ICPC checker, in place of the problem's */
    bool *in_subtask;         /* for each of the layout's */
};

/* All zeros but for the task is empty. The caller closes it whatever the result. */
struct suite {
    const struct task *task;
    struct test *test;
    size_t count;
    struct strings strays; /* files that look like answers, and have no input */
    struct set inputs;     /* the fingerprint of each that it has ever had */
    struct ffwd_arena arena;
};

/* Takes over the input, which is in the exact layout. The test is then the last. NULL on a fault.
 */
struct test *suite_add(struct suite *suite, struct buffer *input, struct fault *fault);
void suite_remove(struct suite *suite, size_t number);
bool suite_has_input(const struct suite *suite, const struct buffer *input);
bool suite_lacks_answers(const struct suite *suite);
/* Reads an input, and its answer unless `answer_file` is NULL. */
bool suite_add_file(struct suite *suite, struct stored_file input, const char *answer_file,
                    struct fault *fault);
/* Every test in a folder and in its folders, named from there. */
bool suite_add_folder(struct suite *suite, struct stored_file folder, struct fault *fault);
/* The problem's own samples/, whatever subtask the user chose. */
bool suite_add_samples(struct suite *suite, struct fault *fault);
/* Its own tests/, but for the files in `left_out`, which may be NULL. */
bool suite_add_tests(struct suite *suite, const struct strings *left_out, struct fault *fault);
/* Every family at several sizes and in each subtask, small ones first so that a first failure is
 * readable. No input comes twice. In generated.c, like the next two. */
bool suite_add_families(struct suite *suite, uint64_t seed, struct fault *fault);
/* Adds nothing if the family finds no input that is new. */
bool suite_add_recipe(struct suite *suite, struct recipe recipe, struct fault *fault);
/* The tests that a judge would use: samples/, and tests/ or what the problem's functions make. */
bool suite_add_all(struct suite *suite, uint64_t seed, struct fault *fault);
void suite_close(struct suite *suite);

/* Gives a test the solver's answer. */
bool test_solve(struct test *test, const struct solver *solver, struct fault *fault);
/* Adds to the fault of a helper the test on which it came. */
void blame_test(const struct test *test, struct fault *fault);

FFWD_INLINE struct key fingerprint_of(const struct buffer *text) {
    return key_mix_bytes((struct key){0, 0}, text->bytes, text->length);
}

#endif
