#include "text/fault.h"

#include <stdarg.h>
#include <string.h>

void fault_describe(struct fault *fault, enum blame blame, const char *format, ...) {
    fault->blame = blame;
    fault->at.line = fault->at.column = 0;
    fault->element = FFWD_NO_INDEX;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(fault->message, sizeof fault->message, format, arguments);
    va_end(arguments);
}

void escape_bytes(char *escaped, size_t room, const char *bytes, size_t count) {
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        bool printable = byte >= ' ' && byte <= '~';
        if (length + (printable ? 1 : 4) + sizeof "..." > room) {
            memcpy(escaped + length, "...", sizeof "...");
            return;
        }
        length += (size_t)snprintf(escaped + length, 5, printable ? "%c" : "\\x%02x", byte);
    }
    escaped[length] = '\0';
}
