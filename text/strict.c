#include "text/strict.h"

#include "text/token.h"

/* Names in words what is at the cursor, if it is invisible or a separator; else NULL. */
static const char *name_invisible(struct reader *in, bool line_begun) {
    if (token_has(in, 0, BYTE_ORDER_MARK)) return "a byte order mark (BOM)";
    if (token_has(in, 0, NO_BREAK_SPACE)) return "a no-break space";
    size_t spaces = 0;
    while (spaces < 1000 && reader_peek(in, spaces) == ' ') spaces++;
    int next = reader_peek(in, spaces);
    if (spaces > 0 && (next == '\n' || next == '\r' || next == END_OF_INPUT))
        return "a trailing space";
    if (spaces > 0) return line_begun ? "an extra space" : "a leading space";
    if (next == '\n') return line_begun ? "the end of the line" : "an empty line";
    if (next == '\r') return "a carriage return (CR)";
    if (next == '\t') return "a tab";
    if (next == ',') return "a comma";
    return next == END_OF_INPUT ? "the end of the file" : NULL;
}

static bool refuse_start(struct reader *in, struct slot slot) {
    if (reader_peek(in, 0) == END_OF_INPUT) return token_refuse_missing(in, slot);
    struct label name = slot_label(slot);
    bool line_begun = in->cursor[-1] == ' ';
    if (line_begun && reader_peek(in, 0) == '\n') {
        token_refuse(in, "expected %s, found a trailing space and the end of the line", name.text);
        in->fault->at.column--;
        return false;
    }
    const char *found = name_invisible(in, line_begun);
    if (found) return token_refuse(in, "expected %s, found %s", name.text, found);
    if (reader_peek(in, 0) != '+' && reader_peek(in, 0) != '-')
        return token_refuse_number(in, slot);
    struct label text = token_label(in);
    return token_refuse(in, "%s has a sign: '%s'", name.text, text.text);
}

static bool refuse_separator(struct reader *in, struct slot slot, const char *found) {
    struct label name = slot_label(slot);
    const char *wanted = slot.separator == ' ' ? "a space" : "a newline (LF)";
    if (reader_peek(in, 0) == ' ' && is_digit(reader_peek(in, 1)))
        found = "a space and another number";
    return token_refuse(in, "expected %s after %s, found %s", wanted, name.text, found);
}

static bool strict_number(struct reader *in, struct slot slot, int64_t *value) {
    if (!is_digit(reader_peek(in, 0))) return refuse_start(in, slot);
    if (reader_peek(in, 0) == '0' && is_digit(reader_peek(in, 1))) {
        struct label name = slot_label(slot);
        struct label text = token_label(in);
        return token_refuse(in, "%s has a leading zero: '%s'", name.text, text.text);
    }
    size_t end = token_digits(in, 0, value);
    if (*value < slot.field->least || *value > slot.field->most)
        return token_refuse_number(in, slot);
    if (reader_peek(in, end) == slot.separator) {
        in->cursor += end + 1;
        return true;
    }
    /* Unless a separator of some kind follows, the fault is in the number itself. */
    token_refuse_number(in, slot);
    in->cursor += end;
    const char *found = name_invisible(in, true);
    return found && refuse_separator(in, slot, found);
}

static bool strict_finish(struct reader *in) {
    if (reader_peek(in, 0) == END_OF_INPUT) return true;
    const char *found = name_invisible(in, false);
    return found ? token_refuse(in, "expected the end of the file, found %s", found)
                 : token_refuse_extra(in);
}

const struct reading reading_strict = {strict_number, strict_finish, false};
