/* Why something could not be done, in a form that a front can report. */
#ifndef FFWD_TEXT_FAULT_H
#define FFWD_TEXT_FAULT_H

#include "base/format.h"
#include "ffwd/error.h"

#include <stdarg.h>

/* From 1. LF, CRLF and a lone CR each end a line; a column is a character. */
struct position {
    int64_t line;
    int64_t column;
};

enum blame {
    BLAME_INPUT,
    BLAME_LAYOUT,  /* the position is then in the layout */
    BLAME_PROBLEM, /* another of the problem's own files */
    BLAME_CALL,
    BLAME_SYSTEM
};

struct fault {
    enum blame blame;
    struct position at; /* line 0 if there is no one place */
    char message[600];
    char file[1024];     /* that it is about, or "" */
    char evidence[1500]; /* lines to show under the message */
};

FFWD_PRINTF(4)
void fault_set(struct fault *fault, enum blame blame, struct position at, const char *format, ...);

void fault_set_list(struct fault *fault, enum blame blame, struct position at, const char *format,
                    va_list arguments);

/* These fill the fault and are false, so that a step can end with `return FAULT(...)`. */
#define FAULT_AT(fault, ...) (fault_set(fault, __VA_ARGS__), false)
#define FAULT(fault, blame, ...) FAULT_AT(fault, blame, (struct position){0}, __VA_ARGS__)
#define FAULT_NO_MEMORY(fault) FAULT(fault, BLAME_SYSTEM, "out of memory")

/* Names the file that a fault is about, and is false: `return step(...) || fault_in(fault, path)`.
 */
FFWD_INLINE bool fault_in(struct fault *fault, const char *file) {
    size_t length = FFWD_MIN(strlen(file), sizeof fault->file - 1);
    memmove(fault->file, file, length);
    fault->file[length] = '\0';
    return false;
}

/* Whether a library call went well. If not, its error becomes the fault. */
FFWD_INLINE bool fault_unless_ok(struct fault *fault, enum blame blame, ffwd_status status,
                                 const ffwd_error *error) {
    return status == FFWD_OK ||
           FAULT(fault, status == FFWD_NO_MEMORY ? BLAME_SYSTEM : blame, "%s", error->message);
}

/* Makes a fault of errno, as in "cannot write: No space left on device". */
void fault_set_errno(struct fault *fault, const char *action);
#define FAULT_CANNOT(fault, action) (fault_set_errno(fault, action), false)

/* Copies bytes as printable ASCII, with the rest as \xNN. Ends in "..." where `room` cuts it. */
void escape_bytes(char *escaped, size_t room, const char *bytes, size_t count);

#endif
