/* Markdown with $ formulas, written in any markup. HTML in the source stays text. */
#ifndef FFWD_TEXT_MARKDOWN_H
#define FFWD_TEXT_MARKDOWN_H

#include "base/strings.h"
#include "text/writer.h"

enum markup {
    MARKUP_PLAIN,
    MARKUP_LATEX_SECTIONS,
    MARKUP_LATEX_ENVIRONMENTS, /* for the sections Input and Output */
    MARKUP_HTML
};

/* A lack of memory becomes the writer's error. */
void markdown_write(const char *source, enum markup markup, struct writer *out);
/* Writes one line of text as Markdown that means just that text. */
void markdown_escape(const char *text, struct writer *out);
/* Adds the source of each paragraph, and of each item of a list. Headings are left out. */
void markdown_paragraphs(const char *source, struct ffwd_arena *arena, struct strings *paragraphs);
/* The length of the formula, the code or the escaped character that starts here; else 1. */
size_t markdown_span(const char *at);

#endif
