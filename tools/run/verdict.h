/* What a judge would say of one run. */
#ifndef FFWD_TOOLS_RUN_VERDICT_H
#define FFWD_TOOLS_RUN_VERDICT_H

#include "base/buffer.h"
#include "base/outcome.h"

enum verdict {
    ACCEPTED,
    WRONG_ANSWER,
    TIME_LIMIT,
    MEMORY_LIMIT,
    RUNTIME_ERROR,
    OUTPUT_LIMIT,
    COMPILE_ERROR
};

/* All counted from 1, in the right answer. */
struct difference {
    size_t token; /* over the whole text */
    size_t line;
    size_t offset; /* of the token in the output, from 0 */
    /* Escaped and cut short, or "" where the text has ended. */
    char expected[48];
    char got[48];
};

struct judgement {
    enum verdict verdict;
    struct difference difference; /* of a wrong answer, unless a checker judged it */
    char detail[300];             /* the particulars, in one line of users' text */
};

const char *verdict_name(enum verdict verdict);
/* Judges how it ran, and not what it printed. */
void judge_outcome(struct judgement *judgement, const struct outcome *outcome,
                   struct limits limits);
/* Compares tokens. Real numbers may differ by `tolerance`, unless that is negative. */
void judge_output(struct judgement *judgement, const struct buffer *answer,
                  const struct buffer *output, double tolerance);
size_t count_tokens(const struct buffer *text);

#endif
