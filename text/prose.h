/* What a writer does besides lists of numbers: words, and text kept in memory. */
#ifndef FFWD_TEXT_PROSE_H
#define FFWD_TEXT_PROSE_H

#include "text/writer.h"

/* Replaces what `text` holds, reusing its memory. The text is whole once the writer is closed. */
void writer_open_text(struct writer *out, struct text *text);
/* Replaces it with the rest of a file, of `most` bytes at most, or sets errno. */
bool text_read(struct text *text, int descriptor, size_t most);
void text_free(struct text *text);

void writer_bytes(struct writer *out, const char *bytes, size_t count);
void writer_string(struct writer *out, const char *string);
void writer_repeat(struct writer *out, char byte, int count);
FFWD_PRINTF(2) void writer_format(struct writer *out, const char *format, ...);
/* Fills lines of at most 80 columns with the words of `paragraph`. */
void writer_wrap(struct writer *out, const char *paragraph);

/* The length of a number in decimal. */
int decimal_width(int64_t value);

#endif
