/* A problem's statement, from its one source, in any markup.
 *
 * The source is Markdown kept to paragraphs, `## ` headings, `code`, $maths$ and {{limit}}. */
#ifndef FFWD_CLI_PACKAGE_STATEMENT_H
#define FFWD_CLI_PACKAGE_STATEMENT_H

#include "problems/problem.h"

enum markup { MARKUP_PLAIN, MARKUP_LATEX_SECTIONS, MARKUP_LATEX_ENVIRONMENTS };

void statement_write(const struct problem *problem, enum markup markup, struct writer *out);

#endif
