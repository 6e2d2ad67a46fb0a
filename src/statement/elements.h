/* Questions about the tree that gumbo makes of a page. */
#ifndef FFWD_STATEMENT_ELEMENTS_H
#define FFWD_STATEMENT_ELEMENTS_H

#include "statement/passages.h"

#include <gumbo.h>

/* NULL past the last, and for what is no element. */
const GumboNode *child_of(const GumboNode *node, size_t index);
/* NULL for what is no text. */
const char *text_of_node(const GumboNode *node);
/* "" if it has none. */
const char *attribute_of(const GumboNode *node, const char *name);
/* The name is a tag, a .class or an #id. A list of names ends in NULL. */
bool is_called(const GumboNode *node, const char *name);
bool is_called_any(const GumboNode *node, const char *const *names);
/* The node itself, or the first below it; or NULL. */
const GumboNode *find_called(const GumboNode *node, const char *name);

/* NULL if it nests absurdly, which would take the parser quadratic time. */
GumboOutput *page_parse(const char *html);
void page_free(GumboOutput *page);

/* mathml.c. Appends a <math> element as TeX. */
void append_mathml(struct ffwd_arena *arena, struct buffer *tex, const GumboNode *math);

#endif
