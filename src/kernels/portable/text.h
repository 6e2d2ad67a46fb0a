/* The text kernels, a word at a time. */
#ifndef FFWD_KERNELS_PORTABLE_TEXT_H
#define FFWD_KERNELS_PORTABLE_TEXT_H

#include "kernels/portable/digits.h"
#include "kernels/text.h"

/* The bytes of the blank, or of the comma before a blank, that the text starts with; else 0. */
FFWD_INLINE size_t plain_separator(const char *text) {
    if (is_plain_blank(text[0])) return 1;
    if (text[0] == ',') return is_plain_blank(text[1]) ? 2 : 0;
    return text[0] == NO_BREAK_SPACE[0] && text[1] == NO_BREAK_SPACE[1] ? 2 : 0;
}

static void read_plain(struct plain_run *shared) {
    static const int32_t power_of_ten[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000};
    struct plain_run run = *shared;
    while (run.done < run.count) {
        const char *at = run.text;
        for (size_t width; (width = plain_separator(at)) > 0;) at += width;
        at += *at == '+';
        int64_t value;
        uint32_t length = read_digits(at, &value);
        if (length == 8) {
            int64_t rest;
            uint32_t more = read_digits(at + 8, &rest);
            if (more == 8) break;
            value = value * power_of_ten[more] + rest;
            length += more;
        }
        if (length == 0 || !plain_separator(at + length) || value < run.least || value > run.most)
            break;
        numbers_set(run.into, run.done++, value);
        run.text = at + length;
    }
    *shared = run;
}

static char *put32(char *at, const int32_t *value, size_t count, char separator) {
    for (size_t i = 0; i < count; i++) {
        at = put_number(at, value[i]);
        *at++ = separator;
    }
    return at;
}

static char *put64(char *at, const int64_t *value, size_t count, char separator) {
    for (size_t i = 0; i < count; i++) {
        at = put_number(at, value[i]);
        *at++ = separator;
    }
    return at;
}

#endif
