/* The reader for solving: a header of two numbers and then lists, tolerant of layout and strict
 * about meaning. Every call returns false on a fault. */
#ifndef FFWD_TEXT_NUMBERS_H
#define FFWD_TEXT_NUMBERS_H

#include "text/token.h"

struct number_reader {
    int threads;
    int64_t found;    /* numbers so far */
    int64_t expected; /* numbers in all, or 0 until the header has told */
    struct reader text;
};

void numbers_open(struct number_reader *in, struct source source, int threads, struct fault *fault);
bool numbers_read(struct number_reader *in, const struct field *field, int64_t *value);
/* With no array to fill it only checks, so that a short input is called so even without memory. */
bool numbers_read_list(struct number_reader *in, const struct field *field, struct numbers into,
                       size_t count);
/* Checks that nothing follows, if all went well so far. */
bool numbers_close(struct number_reader *in, bool well_so_far);

/* Takes the run's plain numbers from a source that has a size, in several threads. Returns the
 * offset at which it stopped. */
int64_t numbers_read_shared(struct source source, int64_t offset, struct plain_run *run, int parts);

#endif
