/* Readings that are tolerant of layout and strict about meaning. */
#ifndef FFWD_TEXT_TOLERANT_H
#define FFWD_TEXT_TOLERANT_H

#include "text/reader.h"

extern const struct reading reading_tolerant;
/* The same, but it looks no further than the last number, as a submission to a judge should. */
extern const struct reading reading_ignoring_tail;

#endif
