/* A layout's expressions in Python, as they stand in the function that reads a case. */
#ifndef FFWD_TOOLS_TEMPLATE_EXPRESSIONS_H
#define FFWD_TOOLS_TEMPLATE_EXPRESSIONS_H

#include "tools/template/variables.h"

/* `reading` is the node that is being read. */
const char *python_expression(const struct variables *variables,
                              const struct expression *expression, const struct node *reading);
/* Of a sequence that is not free. */
const char *python_length(const struct variables *variables, const struct node *sequence);
const char *python_string(struct ffwd_arena *arena, const char *text);
/* The node's variable, followed down so many lists by their last elements. */
const char *python_latest(const struct variables *variables, const struct node *node, int depth);
/* The variable of the loop over a sequence, which counts from 0. */
const char *python_row(const struct variables *variables, const struct node *sequence);

#endif
