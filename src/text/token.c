/* Reads one number, or says what is wrong with it. */
#include "text/token.h"

#include <stdarg.h>

enum { BYTES_SHOWN = 40, ZEROS_KEPT = 64 };

size_t token_blank(struct reader *in, size_t ahead) {
    if (is_plain_blank(reader_peek(in, ahead))) return 1;
    return reader_has(in, ahead, NO_BREAK_SPACE) ? 2 : 0;
}

/* The same for a blank or for a comma with a blank, or nothing, after it. */
static size_t separator_width(struct reader *in, size_t ahead) {
    if (reader_peek(in, ahead) != ',') return token_blank(in, ahead);
    return token_blank(in, ahead + 1) || reader_peek(in, ahead + 1) == END_OF_INPUT;
}

bool token_skip_blanks(struct reader *in, bool commas) {
    if (reader_offset(in) == 0 && reader_has(in, 0, BYTE_ORDER_MARK)) {
        in->cursor += strlen(BYTE_ORDER_MARK);
        in->origin.column--; /* an editor does not show it */
    }
    for (size_t width; (width = commas ? separator_width(in, 0) : token_blank(in, 0)) > 0;)
        in->cursor += width;
    return reader_peek(in, 0) != END_OF_INPUT;
}

size_t token_digits(struct reader *in, size_t ahead, int64_t *value) {
    bool negative = ahead == 0 && reader_peek(in, 0) == '-';
    size_t first = ahead += negative;
    int64_t sum = 0; /* downwards, where there is one more */
    for (int byte; is_digit(byte = reader_peek(in, ahead)); ahead++) {
        if (ahead - first > ZEROS_KEPT || sum < INT64_MIN / 10 ||
            sum * 10 < INT64_MIN + (byte - '0'))
            return 0;
        sum = sum * 10 - (byte - '0');
    }
    if (ahead == first || (!negative && sum == INT64_MIN)) return 0;
    *value = negative ? sum : -sum;
    return ahead;
}

/* Returns how far ahead the digits that matter start. Any number of leading zeros is allowed, so
 * those that might not fit in a block are dropped, and `start` then keeps the number's place. */
static size_t skip_sign_and_zeros(struct reader *in, struct position *start) {
    size_t ahead = reader_peek(in, 0) == '+';
    while (reader_peek(in, ahead) == '0' && is_digit(reader_peek(in, ahead + 1))) {
        if (++ahead < ZEROS_KEPT) continue;
        if (start->line == 0) *start = reader_position(in);
        in->cursor += ahead;
        ahead = 0;
    }
    return ahead;
}

bool token_number(struct reader *in, const struct field *field, int64_t *value) {
    struct position start = {0, 0};
    size_t end = token_digits(in, skip_sign_and_zeros(in, &start), value);
    bool whole = end > 0 && (separator_width(in, end) || reader_peek(in, end) == END_OF_INPUT);
    if (whole && *value >= field->least && *value <= field->most) {
        in->cursor += end;
        return true;
    }
    token_refuse_number(in, field);
    if (start.line > 0) in->fault->at = start;
    return false;
}

static size_t token_length(struct reader *in) {
    size_t length = 0;
    while (length < BYTES_SHOWN && reader_peek(in, length) != END_OF_INPUT &&
           !is_plain_blank(reader_peek(in, length)))
        length++;
    return length;
}

struct label token_label(struct reader *in) {
    struct label label;
    size_t length = token_length(in);
    escape_bytes(label.text, BYTES_SHOWN, in->cursor, length);
    return label;
}

bool token_refuse(struct reader *in, const char *format, ...) {
    char message[sizeof in->fault->message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    size_t length = token_length(in);
    bool is_wide = reader_has(in, 0, "\xff\xfe") || reader_has(in, 0, "\xfe\xff") ||
                   memchr(in->cursor, '\0', length);
    return FAULT_AT(in->fault, BLAME_INPUT, reader_position(in), "%s%s", message,
                    is_wide ? " (the file may be UTF-16 or binary; save it as UTF-8)" : "");
}

/* What the writer of a refused number most likely needs to hear, or NULL. */
static const char *likely_cause(struct reader *in, const struct field *field) {
    size_t length = token_length(in);
    size_t digits = 0;
    while (digits < length && is_digit(in->cursor[digits])) digits++;
    if (digits == length) return field->reason;
    if (digits > 0 && in->cursor[digits] == ',')
        return "a comma needs a blank after it, and cannot group digits";
    if (digits > 0 && (in->cursor[digits] == 'e' || in->cursor[digits] == 'E'))
        return "write it out in digits";
    return NULL;
}

bool token_refuse_number(struct reader *in, const struct field *field) {
    const char *cause = likely_cause(in, field);
    struct label text = token_label(in);
    return token_refuse(in,
                        "%s must be a whole number from %" PRId64 " to %" PRId64 ", not '%s'%s%s%s",
                        field->name, field->least, field->most, text.text, cause ? " (" : "",
                        cause ? cause : "", cause ? ")" : "");
}
