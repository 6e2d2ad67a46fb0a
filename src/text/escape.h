/* Users' text, written so that it stays text. */
#ifndef FFWD_TEXT_ESCAPE_H
#define FFWD_TEXT_ESCAPE_H

#include "text/writer.h"

/* For a terminal: tabs and printable UTF-8 as they are, and every other byte as \xNN. */
void writer_printable(struct writer *out, const char *bytes, size_t count);
/* The same for XML and HTML. */
void writer_markup(struct writer *out, const char *bytes, size_t count);
void writer_latex(struct writer *out, const char *text);
/* For a POSIX shell script. */
void writer_shell_word(struct writer *out, const char *word);
/* As string literals of C or Python, one for each line, with `lead` before each. */
void writer_literal_lines(struct writer *out, const char *lead, const char *text);
/* The bytes in the printable UTF-8 character that the text starts with, or 0 if it is none. */
size_t printable_width(const char *text, size_t count);

FFWD_INLINE void writer_name(struct writer *out, const char *name) {
    writer_printable(out, name, strlen(name));
}

#endif
