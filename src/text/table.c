/* Measures and pads the cells of a table. */
#include "text/table.h"

#include "text/escape.h"

enum { GAP = 2, ESCAPED_BYTE_WIDTH = 4 };

int shown_width(const char *text) {
    int width = 0;
    for (const char *end = text + strlen(text); text < end;) {
        size_t bytes = printable_width(text, (size_t)(end - text));
        width += bytes > 0 ? 1 : ESCAPED_BYTE_WIDTH;
        text += FFWD_MAX(bytes, 1);
    }
    return width;
}

void write_cell(struct writer *out, const char *text, int width) {
    writer_name(out, text);
    writer_repeat(out, ' ', width - shown_width(text) + GAP);
}
