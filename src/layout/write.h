/* An input as text, in the exact layout. */
#ifndef FFWD_LAYOUT_WRITE_H
#define FFWD_LAYOUT_WRITE_H

#include "layout/input.h"
#include "text/writer.h"

void input_write(const struct input *input, struct writer *out);
/* Replaces what the buffer holds. */
bool input_text(const struct input *input, struct buffer *text, struct fault *fault);

#endif
