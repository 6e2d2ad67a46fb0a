/* Why something could not be done, in a form that a command can report. */
#ifndef FFWD_TEXT_FAULT_H
#define FFWD_TEXT_FAULT_H

#include "lib/check.h"
#include "lib/cpu.h"
#include "text/position.h"

enum blame { BLAME_INPUT, BLAME_CALL, BLAME_SYSTEM };

struct fault {
    enum blame blame;
    struct position at; /* line 0 if there is no one place */
    size_t element;     /* of the list at fault, from 0, or FFWD_NO_INDEX */
    char message[400];
};

FFWD_PRINTF(3) void fault_describe(struct fault *fault, enum blame blame, const char *format, ...);

/* These fill the fault and are false, so that a step can end with `return FAULT(...)`. */
#define FAULT(fault, ...) (fault_describe(fault, __VA_ARGS__), false)
#define FAULT_NO_MEMORY(fault) FAULT(fault, BLAME_SYSTEM, "out of memory")

/* Whether a library call went well. If not, its error becomes the fault. */
FFWD_INLINE bool fault_unless_ok(struct fault *fault, enum blame blame, ffwd_status status,
                                 const ffwd_error *error) {
    if (status == FFWD_OK) return true;
    fault_describe(fault, status == FFWD_NO_MEMORY ? BLAME_SYSTEM : blame, "%s", error->message);
    fault->element = error->index;
    return false;
}

/* Copies bytes as printable ASCII, with the rest as \xNN. Ends in "..." where `room` cuts it. */
void escape_bytes(char *escaped, size_t room, const char *bytes, size_t count);

#endif
