#include "cli/report.h"

#include <stdarg.h>
#include <unistd.h>

/* The bytes in the printable UTF-8 character at the start of the text, or 0 if it is none. */
static size_t printable_width(const unsigned char *text) {
    if (text[0] < 0x80) return text[0] >= ' ' && text[0] <= '~';
    bool is_control = text[0] == 0xc2 && text[1] < 0xa0;
    if (text[0] < 0xc2 || text[0] > 0xf4 || is_control) return 0;
    size_t width = 2U + (text[0] >= 0xe0) + (text[0] >= 0xf0);
    for (size_t i = 1; i < width; i++)
        if ((text[i] & 0xc0) != 0x80) return 0;
    return width;
}

void report_line(const char *format, ...) {
    char line[5000]; /* the longest path and the longest message */
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    struct writer out;
    writer_open(&out, STDERR_FILENO);
    for (const char *at = line; *at;) {
        size_t width = printable_width((const unsigned char *)at);
        char escaped[8];
        escape_bytes(escaped, sizeof escaped, at, 1);
        if (width > 0)
            writer_bytes(&out, at, width);
        else
            writer_string(&out, escaped);
        at += width > 0 ? width : 1;
    }
    writer_string(&out, "\n");
    writer_flush(&out); /* if this fails there is nowhere left to say so */
}

enum exit_status report_fault(const char *file, const struct fault *fault) {
    if (!file || fault->blame == BLAME_CALL)
        report_line("ffwd: %s", fault->message);
    else if (fault->blame == BLAME_SYSTEM)
        report_line("ffwd: %s: %s", file, fault->message);
    else if (fault->at.line == 0)
        report_line("%s: %s", file, fault->message);
    else
        report_line("%s:%" PRId64 ":%" PRId64 ": %s", file, fault->at.line, fault->at.column,
                    fault->message);
    return fault->blame == BLAME_INPUT ? STATUS_AT_FAULT : STATUS_TROUBLE;
}

enum exit_status report_output(struct writer *out) {
    struct fault fault;
    return writer_close(out, &fault) ? STATUS_SUCCESS : report_fault("<stdout>", &fault);
}
