/* Prose from one source, in any markup.
 *
 * The source is Markdown kept to paragraphs, `## ` headings, `code`, $maths$ and, for HTML only,
 * tables. */
#ifndef FFWD_TEXT_MARKUP_H
#define FFWD_TEXT_MARKUP_H

#include "text/writer.h"

enum markup { MARKUP_PLAIN, MARKUP_LATEX_SECTIONS, MARKUP_LATEX_ENVIRONMENTS, MARKUP_HTML };

void markup_write(const char *source, size_t length, enum markup markup, struct writer *out);

#endif
