/* What a judge would say of one run. */
#ifndef FFWD_RUN_VERDICT_H
#define FFWD_RUN_VERDICT_H

#include "base/format.h"
#include "base/outcome.h"
#include "run/compare.h"
#include "text/vocabulary.h"

/* All counted from 1, in the right answer. */
struct difference {
    size_t token; /* over the whole text */
    size_t line;
    size_t offset;        /* of the token in the output, from 0, */
    size_t answer_offset; /* and in the answer */
    /* Escaped and cut short, or "" where the text has ended. */
    char expected[48];
    char got[48];
};

struct judgement {
    enum verdict verdict;
    struct difference difference; /* of a wrong answer, unless a checker judged it */
    bool has_points;              /* the checker gave a part of the test's points */
    double points;
    char detail[300];  /* the particulars, in one line of users' text */
    char remarks[600]; /* the further lines of a checker's or an interactor's message */
};

#define DENIAL_REMARK "it is confined, and was denied something; --unconfined allows everything"

FFWD_INLINE bool is_failure(enum verdict verdict) {
    return verdict != ACCEPTED && verdict != NO_VERDICT && verdict != SUSPECT;
}

const char *verdict_name(enum verdict verdict);
FFWD_PRINTF(3)
void judgement_set(struct judgement *judgement, enum verdict verdict, const char *format, ...);
/* Adds DENIAL_REMARK to the detail of a failure, if it applies. */
void mention_denial(struct judgement *judgement, const struct outcome *outcome);
/* Judges how it ran, and not what it printed. */
void judge_outcome(struct judgement *judgement, const struct outcome *outcome,
                   struct limits limits);
void judge_output(struct judgement *judgement, const struct buffer *answer,
                  const struct buffer *output, struct comparison comparison);

/* A line of a program's standard error. */
struct line {
    const char *text;
    int length;
};

/* The last line is where most runtimes name the fault. It is empty if there is none. */
struct line errors_last_line(const struct errors *errors);
bool errors_mention(const struct errors *errors, const char *words);

#endif
