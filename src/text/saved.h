/* Text as editors and shells really save it. */
#ifndef FFWD_TEXT_SAVED_H
#define FFWD_TEXT_SAVED_H

#include "base/buffer.h"
#include "text/fault.h"

enum { LARGEST_FILE = 1 << 30, LARGEST_SOURCE = 16 << 20 };

void drop_byte_order_mark(struct buffer *text);
/* Drops a byte order mark. UTF-16 is a fault of the input. */
bool require_utf8(struct buffer *text, struct fault *fault);
/* Turns CRLF and a lone CR into LF. */
void unify_line_ends(struct buffer *text);
/* Gives every line an LF, as a judge's files have. Bytes with a NUL among them are no text, and
 * stay as they are. */
bool end_lines_as_judges_do(struct buffer *text, struct fault *fault);

#endif
