/* A formula in TeX's notation, written for a reader who has no TeX. */
#ifndef FFWD_TEXT_FORMULA_H
#define FFWD_TEXT_FORMULA_H

#include "text/writer.h"

/* `tex` is what stood between the dollars. A command that is not known stays as it was typed. */
void formula_write_plain(const char *tex, struct writer *out);
void formula_write_html(const char *tex, struct writer *out);
/* For the reader of statements: a[i] <= 2*10^(18), with typewriter text in quotes. */
void formula_write_notation(const char *tex, struct writer *out);
/* For LaTeX itself, which lacks a few commands that web pages have. */
void formula_write_latex(const char *tex, struct writer *out);

#endif
