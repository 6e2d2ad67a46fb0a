/* Inputs that are a count of test cases, and then those cases. */
#ifndef FFWD_LAYOUT_CASES_H
#define FFWD_LAYOUT_CASES_H

#include "base/buffer.h"
#include "layout/input.h"

/* The repeat whose rows seem to be such cases, or NULL. */
const struct node *layout_cases(const struct layout *layout);
/* 0 if its layout has none. */
int64_t input_cases(const struct input *input);
/* Replaces the text by an input of just those cases, which count from 0 and are in order. False if
 * memory runs out. */
bool write_cases(const struct input *input, const int64_t *numbers, size_t count,
                 struct buffer *text);

FFWD_INLINE bool write_case_alone(const struct input *input, int64_t number, struct buffer *text) {
    return write_cases(input, &number, 1, text);
}

#endif
