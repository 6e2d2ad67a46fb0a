/* The token at a reader's cursor: blanks and numbers as people type them, and the refusals that
 * every reading shares. Each refusal points at the cursor and returns false. */
#ifndef FFWD_TEXT_TOKEN_H
#define FFWD_TEXT_TOKEN_H

#include "text/reader.h"

/* A number that is expected. */
struct field {
    const char *name;
    int64_t least;
    int64_t most;
    const char *reason; /* for its range, if that comes from other numbers; else NULL */
};

struct label {
    char text[100];
};

FFWD_INLINE bool is_digit(int byte) {
    return byte >= '0' && byte <= '9';
}

/* The bytes in the blank that is `ahead` of the cursor, or 0 if there is none. */
size_t token_blank(struct reader *in, size_t ahead);
/* Skips blanks, a leading byte order mark, and commas that a blank follows if `commas`. Returns
 * whether anything is left. */
bool token_skip_blanks(struct reader *in, bool commas);
/* Reads a minus sign and digits from `ahead`, and returns how far ahead they end, or 0 if there are
 * none or they do not fit. */
size_t token_digits(struct reader *in, size_t ahead, int64_t *value);
/* Takes a number in the field's range, with any plus sign and leading zeros, or refuses it. */
bool token_number(struct reader *in, const struct field *field, int64_t *value);

/* The text from the cursor to the next blank, escaped and cut short. */
struct label token_label(struct reader *in);
FFWD_PRINTF(2) bool token_refuse(struct reader *in, const char *format, ...);
bool token_refuse_number(struct reader *in, const struct field *field);

#endif
