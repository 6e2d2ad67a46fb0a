/* What was pasted, cut into its problems. One statement is a round of one. */
#ifndef FFWD_STATEMENT_ROUND_H
#define FFWD_STATEMENT_ROUND_H

#include "statement/document.h"

enum { MOST_PROBLEMS = 100 };

struct round {
    struct excerpt problem[MOST_PROBLEMS];
    size_t problems;
    struct wording wording;
    struct ffwd_arena arena;
};

/* Takes the bytes as they were saved, which must outlast it. The caller closes the round whatever
 * the result, and does not move it. */
bool round_open(struct round *round, struct buffer *pasted, struct fault *fault);
void round_close(struct round *round);
/* Its folder's name: its letter, unless an earlier problem has that, and else its number. */
const char *name_in_round(struct round *round, size_t problem);

/* As in "A. Sum" or "C2 - Sum", in lower case; NULL if the title has none. */
const char *letter_of_title(struct wording *wording, const char *title);
/* For a text past STATEMENT_MOST_BYTES. Is false. */
bool refuse_long_statement(struct fault *fault);

/* boundaries.c. The passage at which the next problem starts, or their count if there is none. */
size_t find_next_problem(const struct passages *passages);
/* Of a lettered problem, where no heading comes before it; else 0. */
size_t find_first_title(const struct passages *passages);

#endif
