/* A program in solutions/, with what its first line declares: `Verdict: time_limit_exceeded`, and
 * perhaps `(earns tiny, mild)`. */
#ifndef FFWD_TASK_SOLUTION_H
#define FFWD_TASK_SOLUTION_H

#include "base/outcome.h"
#include "layout/layout.h"
#include "task/store.h"

struct solution {
    struct stored_file file;
    enum verdict verdict;  /* of the first test that it fails */
    bool fails_in_any_way; /* it is only declared to be partly right */
    bool *earns;           /* for each subtask; NULL if the score is not declared */
};

/* Needs the file. */
bool solution_read(struct solution *solution, const struct layout *layout, struct ffwd_arena *arena,
                   struct fault *fault);
/* By words such as wrong_answer, at the start of the text. False if they are no verdict. */
bool solution_declare(struct solution *solution, const char *verdict, struct ffwd_arena *arena);
/* As on the judges, too much memory counts as a runtime error. */
bool solution_expects(const struct solution *solution, enum verdict verdict);

#endif
