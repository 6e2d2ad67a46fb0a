/* What a judge would say of one run. */
#ifndef FFWD_CLI_STRESS_VERDICT_H
#define FFWD_CLI_STRESS_VERDICT_H

#include "cli/stress/launcher.h"
#include "text/prose.h"

enum verdict { ACCEPTED, WRONG_ANSWER, TIME_LIMIT, MEMORY_LIMIT, RUNTIME_ERROR, OUTPUT_LIMIT };

struct difference {
    size_t token; /* from 0 */
    size_t line;  /* of the right answer, from 1 */
    /* Escaped and cut short, or "" where the text has ended. */
    char expected[48];
    char got[48];
};

struct judgement {
    enum verdict verdict;
    struct outcome outcome;
    struct difference difference; /* of a wrong answer */
};

const char *verdict_name(enum verdict verdict);
/* Generous, so that stray debugging output is a wrong answer and only a flood is too much. */
int64_t output_limit_for(const struct text *expected);
/* Fills in the rest of a judgement from its outcome. */
void judge_run(struct judgement *judgement, const struct program *program,
               const struct text *expected, const struct text *output);
/* The particulars, in one line. */
void judgement_describe(const struct judgement *judgement, const struct program *program,
                        char *text, size_t room);

#endif
