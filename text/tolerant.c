#include "text/tolerant.h"

#include "text/token.h"

enum { ZEROS_KEPT = 64 };

/* The bytes in the blank that is `ahead` of the cursor, or 0 if there is none. */
FFWD_INLINE size_t blank_width(struct reader *in, size_t ahead) {
    if (is_plain_blank(reader_peek(in, ahead))) return 1;
    return token_has(in, ahead, NO_BREAK_SPACE) ? 2 : 0;
}

/* The same for a blank or for a comma with a blank, or nothing, after it. */
FFWD_INLINE size_t separator_width(struct reader *in, size_t ahead) {
    if (reader_peek(in, ahead) != ',') return blank_width(in, ahead);
    return blank_width(in, ahead + 1) || reader_peek(in, ahead + 1) == END_OF_INPUT;
}

/* Returns whether anything is left. */
FFWD_INLINE bool skip_separators(struct reader *in) {
    for (size_t width; (width = separator_width(in, 0)) > 0;) in->cursor += width;
    return reader_peek(in, 0) != END_OF_INPUT;
}

/* Returns how far ahead the digits that matter start. Any number of leading zeros is allowed, so
 * those that might not fit in a block are dropped, and `start` then keeps the number's place. */
FFWD_INLINE size_t skip_sign_and_zeros(struct reader *in, struct position *start) {
    size_t ahead = reader_peek(in, 0) == '+';
    while (reader_peek(in, ahead) == '0' && is_digit(reader_peek(in, ahead + 1))) {
        if (++ahead < ZEROS_KEPT) continue;
        if (start->line == 0) *start = reader_position(in);
        in->cursor += ahead;
        ahead = 0;
    }
    return ahead;
}

static bool tolerant_number(struct reader *in, struct slot slot, int64_t *value) {
    if (in->found == 0 && token_has(in, 0, BYTE_ORDER_MARK)) {
        in->cursor += 3;
        in->origin.column--; /* an editor does not show it */
    }
    if (!skip_separators(in)) return token_refuse_missing(in, slot);

    struct position start = {0, 0};
    size_t first = skip_sign_and_zeros(in, &start);
    size_t end = token_digits(in, first, value);
    bool whole = end > first && (separator_width(in, end) || reader_peek(in, end) == END_OF_INPUT);
    /* A tail that is ignored may begin with any byte, such as the Ctrl-Z of an old file. */
    if (!whole && !in->reading->finish && in->found + 1 == in->expected)
        whole = end > first && !is_digit(reader_peek(in, end));
    if (whole && *value >= slot.field->least && *value <= slot.field->most) {
        in->cursor += end;
        return true;
    }
    token_refuse_number(in, slot);
    if (start.line > 0) in->fault->at = start;
    return false;
}

static bool tolerant_finish(struct reader *in) {
    return !skip_separators(in) || token_refuse_extra(in);
}

const struct reading reading_tolerant = {tolerant_number, tolerant_finish, true};
const struct reading reading_ignoring_tail = {tolerant_number, NULL, true};
