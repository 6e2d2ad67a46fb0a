/* Colour, for a writer that goes to a terminal which shows it. */
#ifndef FFWD_TEXT_STYLE_H
#define FFWD_TEXT_STYLE_H

#include "text/writer.h"

enum style {
    STYLE_PLAIN = 0,
    STYLE_MARKED = 7,
    STYLE_RED = 31,
    STYLE_GREEN = 32,
    STYLE_YELLOW = 33
};

FFWD_INLINE void writer_style(struct writer *out, enum style style) {
    if (out->has_colour) writer_format(out, "\033[%dm", (int)style);
}

FFWD_INLINE void writer_styled(struct writer *out, enum style style, const char *text) {
    writer_style(out, style);
    writer_string(out, text);
    writer_style(out, STYLE_PLAIN);
}

#endif
