/* Mends prose that was copied as text from a page whose formulas KaTeX or MathJax drew. */
#ifndef FFWD_STATEMENT_COPIED_H
#define FFWD_STATEMENT_COPIED_H

#include "statement/wording.h"

/* With each formula on one line, and between $ where the copy shows its ends. */
const char *mend_copied_formulas(struct wording *wording, const char *text, bool are_doubled);
/* KaTeX may give a formula twice: a token a line, and then as it is drawn. The length of both, if
 * they start here; else 0. */
size_t length_of_doubled_formula(const char *text);

/* characters.c. With plain letters, digits and blanks for their typographic forms. */
const char *fold_characters(struct ffwd_arena *arena, const char *text);

#endif
