/* Writes the last draft, with what went unused or was guessed. */
#ifndef FFWD_STATEMENT_WARNINGS_H
#define FFWD_STATEMENT_WARNINGS_H

#include "statement/fit.h"
#include "statement/infer.h"

/* Fills the inference's layout and its warnings. */
void write_with_warnings(struct inference *inference, const struct fitting *fitting);

#endif
