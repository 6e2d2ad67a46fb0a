/* A number is a product of powers. Each step takes a cursor, and is false if what lies there is not
 * of its kind or passes 64 bits. */
#include "text/notation.h"

#include "text/token.h"

enum { GROUP = 3 };

static bool skip(const char **at, const char *text) {
    if (!string_starts(*at, text)) return false;
    *at += strlen(text);
    return true;
}

static const char *after_blanks(const char *at) {
    while (skip(&at, " ") || skip(&at, "\t") || skip(&at, NO_BREAK_SPACE)) continue;
    return at;
}

/* With the blanks around it. */
static bool skip_sign(const char **at, const char *sign) {
    const char *next = after_blanks(*at);
    if (!skip(&next, sign)) return false;
    *at = after_blanks(next);
    return true;
}

static bool multiply(uint64_t *value, uint64_t factor) {
    if (factor != 0 && *value > UINT64_MAX / factor) return false;
    *value *= factor;
    return true;
}

static size_t count_digits(const char *at) {
    return strspn(at, "0123456789");
}

/* Appends them to the value. */
static bool take_digits(const char **at, uint64_t *value) {
    if (!is_digit(**at)) return false;
    for (; is_digit(**at); ++*at) {
        uint64_t digit = (uint64_t)(**at - '0');
        if (!multiply(value, 10) || *value > UINT64_MAX - digit) return false;
        *value += digit;
    }
    return true;
}

static bool take_groups(const char **at, uint64_t *value) {
    bool may_have_groups = count_digits(*at) <= GROUP && **at != '0';
    *value = 0;
    if (!take_digits(at, value)) return false;
    while (may_have_groups && **at == ',' && count_digits(*at + 1) == GROUP) {
        ++*at;
        if (!take_digits(at, value)) return false;
    }
    return true;
}

/* Multiplies the value by the base, as often as the digits at the cursor say. */
static bool take_exponent(const char **at, uint64_t base, uint64_t *value) {
    enum { MOST_EXPONENT = 64 };
    uint64_t exponent = 0;
    if (!take_digits(at, &exponent) || exponent > MOST_EXPONENT) return false;
    while (exponent-- > 0)
        if (!multiply(value, base)) return false;
    return true;
}

/* Multiplies the value by it. */
static bool take_factor(const char **at, uint64_t *value) {
    uint64_t base;
    if (!take_groups(at, &base)) return false;
    if (skip_sign(at, "^")) return take_exponent(at, base, value);
    if (!multiply(value, base)) return false;
    bool has_exponent = skip(at, "e") || skip(at, "E");
    return !has_exponent || take_exponent(at, 10, value);
}

static bool skip_times(const char **at) {
    static const char *const signs[] = {"*", "·", "⋅", "×"};
    for (size_t i = 0; i < FFWD_COUNT(signs); i++)
        if (skip_sign(at, signs[i])) return true;
    return false;
}

static bool take_number(const char **at, uint64_t *value) {
    *value = 1;
    skip(at, "+");
    do {
        if (!take_factor(at, value)) return false;
    } while (skip_times(at));
    return true;
}

bool read_whole_number(const char *name, const char *text, uint64_t least, uint64_t most,
                       uint64_t *value, struct fault *fault) {
    const char *at = after_blanks(text);
    bool is_number = take_number(&at, value) && !*after_blanks(at);
    if (is_number && *value >= least && *value <= most) return true;
    return FAULT(fault, BLAME_CALL,
                 "%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not '%.40s'%s", name,
                 least, most, text, *at == ',' ? " (a comma only groups digits in threes)" : "");
}

static bool ends_word(const char *at) {
    skip(&at, ",");
    return !*at || after_blanks(at) != at;
}

void split_numbers(const char *text, struct ffwd_arena *arena, struct strings *words) {
    for (const char *at = after_blanks(text); *at; at = after_blanks(at)) {
        const char *start = at;
        uint64_t value;
        (void)take_number(&at, &value);
        while (!ends_word(at)) at++;
        if (at > start)
            strings_add(arena, words, string_format(arena, "%.*s", (int)(at - start), start));
        skip(&at, ",");
    }
}
