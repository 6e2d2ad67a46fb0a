/* Whole numbers as a person types them into a call or a box: 1000000, 1,000,000, 10^6, 2·10^13,
 * 2*10^13 or 2e13. */
#ifndef FFWD_TEXT_NOTATION_H
#define FFWD_TEXT_NOTATION_H

#include "base/strings.h"
#include "text/fault.h"

/* `name` is what to call it in a fault. */
bool read_whole_number(const char *name, const char *text, uint64_t least, uint64_t most,
                       uint64_t *value, struct fault *fault);
/* Adds the words of a list, which blanks part, with or without a comma. A number stays whole. */
void split_numbers(const char *text, struct ffwd_arena *arena, struct strings *words);

#endif
