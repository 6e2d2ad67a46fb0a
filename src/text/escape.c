/* Escapes text for each place that it may be written to. */
#include "text/escape.h"

/* Controls, line separators, and the marks that reorder text could all make a report lie. */
static bool is_printable(uint32_t code) {
    bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    bool is_character =
        (code < 0xd800 || code > 0xdfff) && (code | 1) != 0xffff && code <= 0x10ffff;
    return code >= 0xa0 && is_character && !reorders;
}

size_t printable_width(const char *text, size_t count) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    unsigned char first = (unsigned char)text[0];
    if (first < 0xc0 || first > 0xf7) return first == '\t' || (first >= ' ' && first <= '~');
    size_t width = 2U + (first >= 0xe0) + (first >= 0xf0);
    uint32_t code = first & (0x7fU >> width);
    for (size_t i = 1; i < width; i++) {
        if (i >= count || (text[i] & 0xc0) != 0x80) return 0;
        code = code << 6 | (text[i] & 0x3f);
    }
    return code >= least[width] && is_printable(code) ? width : 0;
}

static void write_escaped(struct writer *out, const char *bytes, size_t count, const char *marked) {
    for (size_t at = 0, width; at < count; at += FFWD_MAX(width, 1)) {
        width = printable_width(bytes + at, count - at);
        if (width == 0)
            writer_format(out, "\\x%02x", (unsigned char)bytes[at]);
        else if (strchr(marked, bytes[at]))
            writer_format(out, "&#%d;", bytes[at]);
        else
            writer_bytes(out, bytes + at, width);
    }
}

void writer_printable(struct writer *out, const char *bytes, size_t count) {
    write_escaped(out, bytes, count, "");
}

void writer_markup(struct writer *out, const char *bytes, size_t count) {
    write_escaped(out, bytes, count, "<>&\"");
}

void writer_latex(struct writer *out, const char *text) {
    for (size_t plain; *text; text += plain) {
        plain = strcspn(text, "#$%&_{}~^\\<>|");
        writer_printable(out, text, plain);
        if (!text[plain]) continue;
        writer_format(out, strchr("#$%&_{}", text[plain]) ? "\\%c" : "\\symbol{%d}", text[plain]);
        plain++;
    }
}

void writer_shell_word(struct writer *out, const char *word) {
    writer_string(out, "'");
    for (; *word; word++) writer_bytes(out, *word == '\'' ? "'\\''" : word, *word == '\'' ? 4 : 1);
    writer_string(out, "'");
}

void writer_literal_lines(struct writer *out, const char *lead, const char *text) {
    do {
        writer_format(out, "\n    %s\"", lead);
        for (char byte = '\0'; *text && byte != '\n';) {
            byte = *text++;
            if (byte == '\n')
                writer_string(out, "\\n");
            else if (byte < ' ' || byte > '~' || strchr("\"\\?", byte))
                writer_format(out, "\\%03o", (unsigned char)byte);
            else
                writer_bytes(out, &byte, 1);
        }
        writer_string(out, "\"");
    } while (*text);
}
