/* What all the samples' answers have in common. They can hide a branch of the problem, so an output
 * that is unlike them is only suspect. */
#ifndef FFWD_TOOLS_STRESS_LIKENESS_H
#define FFWD_TOOLS_STRESS_LIKENESS_H

#include "run/verdict.h"
#include "task/task.h"

struct likeness {
    const struct task *task;
    size_t samples;        /* that have an answer and meet the layout */
    const char *statement; /* in lower case; "" if there is none */
    const char *words;     /* of the answers, in lower case and between blanks */
    bool *may_count;       /* by a node's id: the sum of its values is the count of tokens */
    int64_t tokens;        /* of every answer, or -1 */
    int64_t modulus;       /* that the statement gives and the answers keep below, or 0 */
    bool may_be_empty;
    bool may_be_negative;
    bool has_free_words;    /* that no statement lists */
    bool answers_each_case; /* as far as their count of tokens shows */
    struct ffwd_arena arena;
};

/* The caller closes it whatever the result. */
bool likeness_learn(struct likeness *likeness, const struct task *task, struct fault *fault);
/* Makes the judgement SUSPECT if the output is unlike them. */
void likeness_judge(const struct likeness *likeness, const struct buffer *input,
                    const struct buffer *output, struct judgement *judgement);
void likeness_close(struct likeness *likeness);

#endif
