/* Removes the marks and line ends that differ from one editor to the next. */
#include "text/saved.h"

#include "base/strings.h"
#include "text/reader.h"

void drop_byte_order_mark(struct buffer *text) {
    size_t width = strlen(BYTE_ORDER_MARK);
    if (text->length < width || !string_starts(text->bytes, BYTE_ORDER_MARK)) return;
    text->length -= width;
    memmove(text->bytes, text->bytes + width, text->length + 1);
}

static bool is_utf16(const struct buffer *text) {
    const char *bytes = text->bytes;
    if (text->length < 2) return false;
    if (string_starts(bytes, "\xff\xfe") || string_starts(bytes, "\xfe\xff")) return true;
    return (bytes[0] == '\0') != (bytes[1] == '\0');
}

bool require_utf8(struct buffer *text, struct fault *fault) {
    drop_byte_order_mark(text);
    if (!is_utf16(text)) return true;
    return FAULT(fault, BLAME_INPUT,
                 "it is saved as UTF-16, as PowerShell's > does; save it as UTF-8");
}

void unify_line_ends(struct buffer *text) {
    size_t kept = 0;
    for (size_t i = 0; i < text->length; i++) {
        char byte = text->bytes[i];
        if (byte == '\r' && text->bytes[i + 1] == '\n') continue;
        text->bytes[kept++] = (char)(byte == '\r' ? '\n' : byte);
    }
    text->length = kept;
    if (text->bytes) text->bytes[kept] = '\0';
}

bool end_lines_as_judges_do(struct buffer *text, struct fault *fault) {
    if (text->length == 0 || memchr(text->bytes, '\0', text->length)) return true;
    if (memchr(text->bytes, '\r', text->length)) unify_line_ends(text);
    if (text->bytes[text->length - 1] == '\n') return true;
    return buffer_append(text, "\n", 1) || FAULT_NO_MEMORY(fault);
}
