/* Splits texts into tokens, and says whether two tokens agree. */
#include "run/compare.h"

#include <ctype.h>
#include <float.h>
#include <stdlib.h>

struct tokens tokens_of(const struct buffer *text) {
    const char *bytes = text->bytes ? text->bytes : "";
    return (struct tokens){.at = bytes, .end = bytes + text->length, .line = 1};
}

bool next_token(struct tokens *tokens) {
    const char *at = tokens->at + tokens->length;
    for (; at < tokens->end && isspace((unsigned char)*at); at++) {
        if (*at != '\n') continue;
        tokens->line++;
        tokens->in_line = 0;
    }
    tokens->at = at;
    tokens->number++;
    tokens->in_line++;
    while (at < tokens->end && !isspace((unsigned char)*at)) at++;
    tokens->length = (size_t)(at - tokens->at);
    return tokens->length > 0;
}

size_t count_tokens(const struct buffer *text) {
    size_t count = 0;
    for (struct tokens tokens = tokens_of(text); next_token(&tokens);) count++;
    return count;
}

static double magnitude_of(double value) {
    return value < 0 ? -value : value;
}

/* Plain decimals only: strtod would also take "nan" and hexadecimal. */
static bool read_real(const struct tokens *tokens, double *value) {
    char *end;
    if (tokens->length == 0) return false;
    if (strspn(tokens->at, "0123456789+-.eE") != tokens->length) return false;
    *value = strtod(tokens->at, &end);
    return end == tokens->at + tokens->length && magnitude_of(*value) <= DBL_MAX;
}

static bool are_near(const struct tokens *right, const struct tokens *given, double tolerance) {
    const double rounding = 1 + 1e-9; /* so that a difference of just the tolerance passes */
    double wanted;
    double got;
    if (!read_real(right, &wanted) || !read_real(given, &got)) return false;
    double scale = FFWD_MAX(magnitude_of(wanted), 1.0);
    return magnitude_of(got - wanted) <= tolerance * rounding * scale;
}

static bool are_same_word(const struct tokens *right, const struct tokens *given,
                          bool ignores_case) {
    if (right->length != given->length) return false;
    if (!ignores_case) return memcmp(right->at, given->at, right->length) == 0;
    for (size_t i = 0; i < right->length; i++)
        if (tolower((unsigned char)right->at[i]) != tolower((unsigned char)given->at[i]))
            return false;
    return true;
}

bool texts_agree(struct tokens *right, struct tokens *given, struct comparison comparison) {
    for (;;) {
        next_token(right);
        next_token(given);
        if (right->length == 0 && given->length == 0) return true;
        if (are_same_word(right, given, comparison.ignores_case)) continue;
        if (comparison.tolerance < 0 || !are_near(right, given, comparison.tolerance)) return false;
    }
}
