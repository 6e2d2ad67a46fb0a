/* The Python that reads one test case of a layout. */
#ifndef FFWD_TOOLS_TEMPLATE_READING_H
#define FFWD_TOOLS_TEMPLATE_READING_H

#include "text/writer.h"
#include "tools/template/variables.h"

/* Writes the body of read_case, but for its `return`. Gives false if that cannot be had, because a
 * count depends on an earlier case. */
bool write_reading(const struct variables *variables, struct writer *out);
/* Whether that body calls gcd. */
bool reading_needs_gcd(const struct variables *variables);

#endif
