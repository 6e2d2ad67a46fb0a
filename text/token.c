#include "text/token.h"

#include <stdarg.h>
#include <string.h>

enum { BYTES_SHOWN = 40 };

struct label slot_label(struct slot slot) {
    struct label label;
    (void)snprintf(label.text, sizeof label.text,
                   slot.index == FFWD_NO_INDEX ? "%s" : "%s %" PRId64, slot.field->name,
                   (int64_t)slot.index + 1);
    return label;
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
    fault_describe(in->fault, BLAME_INPUT, "%s", message);
    in->fault->at = reader_position(in);
    return false;
}

/* What the writer of a refused number most likely needs to hear, or NULL. */
static const char *likely_cause(struct reader *in, const struct field *field) {
    size_t length = token_length(in);
    if (token_has(in, 0, "\xff\xfe") || token_has(in, 0, "\xfe\xff") ||
        memchr(in->cursor, '\0', length))
        return "the file may be UTF-16 or binary; save it as UTF-8";
    size_t digits = 0;
    while (digits < length && is_digit(in->cursor[digits])) digits++;
    if (digits == length) return field->reason;
    if (digits > 0 && in->cursor[digits] == ',')
        return "a comma needs a blank after it, and cannot group digits";
    if (digits > 0 && (in->cursor[digits] == 'e' || in->cursor[digits] == 'E'))
        return "write it out in digits";
    return NULL;
}

bool token_refuse_number(struct reader *in, struct slot slot) {
    const char *cause = likely_cause(in, slot.field);
    struct label name = slot_label(slot);
    struct label text = token_label(in);
    return token_refuse(in,
                        "%s must be a whole number from %" PRId64 " to %" PRId64 ", not '%s'%s%s%s",
                        name.text, slot.field->least, slot.field->most, text.text,
                        cause ? " (" : "", cause ? cause : "", cause ? ")" : "");
}

bool token_refuse_missing(struct reader *in, struct slot slot) {
    struct label name = slot_label(slot);
    return token_refuse(in,
                        "the input ends before %s (from %" PRId64 " to %" PRId64
                        "): expected %" PRId64 " numbers %s, found %" PRId64,
                        name.text, slot.field->least, slot.field->most,
                        in->expected ? in->expected : 2, in->expected ? "in all" : "in the header",
                        in->found);
}

bool token_refuse_extra(struct reader *in) {
    struct label text = token_label(in);
    return token_refuse(in, "'%s' is left over: expected %" PRId64 " numbers in all", text.text,
                        in->expected);
}
