/* Compares an output with the answer, a token at a time. */
#ifndef FFWD_RUN_COMPARE_H
#define FFWD_RUN_COMPARE_H

#include "base/buffer.h"

enum { NO_TOLERANCE = -1 };

struct comparison {
    double tolerance; /* absolute or relative, between real numbers */
    bool ignores_case;
    bool has_several_answers; /* so texts that differ prove nothing */
};

/* A cursor in a text, which a NUL follows. */
struct tokens {
    const char *at;
    const char *end;
    size_t length; /* of the token at `at`; 0 once there are none left */
    size_t number; /* of that token, from 1: over the whole text, */
    size_t line;
    size_t in_line; /* and in its line */
};

struct tokens tokens_of(const struct buffer *text);
bool next_token(struct tokens *tokens);
size_t count_tokens(const struct buffer *text);
/* If the texts differ, the two cursors stop at the first difference. */
bool texts_agree(struct tokens *right, struct tokens *given, struct comparison comparison);

#endif
