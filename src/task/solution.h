/* A program in solutions/, with what its first line declares: `Verdict: time_limit_exceeded`, and
 * perhaps `(earns tiny, mild)`. */
#ifndef FFWD_TASK_SOLUTION_H
#define FFWD_TASK_SOLUTION_H

#include "base/outcome.h"
#include "layout/layout.h"
#include "task/store.h"

enum { MOST_REQUIREMENTS = 8 };

struct solution {
    struct stored_file file;
    enum verdict verdict;  /* of the first test that it fails */
    bool fails_in_any_way; /* it is only declared to be partly right */
    bool *earns;           /* for each subtask; NULL if the score is not declared */

    /* In a package these decide instead. Each is a set of verdicts, with a bit for each. */
    bool has_rules;
    unsigned permitted;                   /* every test gets one of these */
    unsigned required[MOST_REQUIREMENTS]; /* of each, some test gets one */
    size_t requirements;
};

/* Needs the file. */
bool solution_read(struct solution *solution, const struct layout *layout, struct ffwd_arena *arena,
                   struct fault *fault);
/* As on the judges, too much memory counts as a runtime error. */
bool solution_expects(const struct solution *solution, enum verdict verdict);

#endif
