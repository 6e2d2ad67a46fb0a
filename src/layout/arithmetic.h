/* The operations of expressions, exact to 128 bits. */
#ifndef FFWD_LAYOUT_ARITHMETIC_H
#define FFWD_LAYOUT_ARITHMETIC_H

#include "layout/layout.h"

/* Returns NULL, or in words why there is no result. */
const char *operate(enum operation operation, wide left, wide right, wide *result);
/* Whether an expression depends on a node, directly or through a total. */
bool expression_names(const struct expression *expression, const struct node *node);
bool expression_has_total(const struct expression *expression);
/* Narrows a field's range by a rule of the form `field <= constant` or the like. */
void rule_narrow(const struct rule *rule, const struct node *field, wide *least, wide *most);

#endif
