/* Writes the last draft, with what went unused or was guessed. */
#ifndef FFWD_STATEMENT_WARNINGS_H
#define FFWD_STATEMENT_WARNINGS_H

#include "statement/fit.h"
#include "statement/infer.h"

/* The start of the text. Whatever could act on a terminal, or end a comment, becomes a blank. */
const char *quote_in_comment(struct ffwd_arena *arena, const char *text);
/* Fills the inference's layout and its warnings. */
void write_with_warnings(struct inference *inference, const struct fitting *fitting);

#endif
