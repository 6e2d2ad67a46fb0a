/* The clipboard, through the system's own tool. */
#ifndef FFWD_TOOLS_CLIPBOARD_H
#define FFWD_TOOLS_CLIPBOARD_H

#include "base/buffer.h"
#include "text/fault.h"

/* Its HTML, which keeps formulas and samples whole, or else its text. It uses the pool. */
bool read_clipboard(struct buffer *text, size_t most, struct fault *fault);

#endif
