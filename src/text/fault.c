/* Fills in faults. */
#include "text/fault.h"

#include <errno.h>

void fault_set_errno(struct fault *fault, const char *action) {
    if (errno == ENOMEM)
        (void)FAULT_NO_MEMORY(fault);
    else
        (void)FAULT(fault, BLAME_SYSTEM, "cannot %s: %s", action, strerror(errno));
}

void fault_set_list(struct fault *fault, enum blame blame, struct position at, const char *format,
                    va_list arguments) {
    (void)vsnprintf(fault->message, sizeof fault->message, format, arguments);
    fault->blame = blame;
    fault->at = at;
    fault->file[0] = fault->evidence[0] = '\0';
}

void fault_set(struct fault *fault, enum blame blame, struct position at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fault_set_list(fault, blame, at, format, arguments);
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
