/* Users' text in the columns of a table for a terminal. */
#ifndef FFWD_TEXT_TABLE_H
#define FFWD_TEXT_TABLE_H

#include "text/writer.h"

/* In characters, once it is escaped. */
int shown_width(const char *text);
/* Writes the text, and fills up to the width and the gap that follows each column. */
void write_cell(struct writer *out, const char *text, int width);

#endif
