/* Strings that live as long as an arena. If memory runs out they are empty, and the arena says so.
 */
#ifndef FFWD_BASE_STRINGS_H
#define FFWD_BASE_STRINGS_H

#include "base/arena.h"
#include "base/format.h"

#include <stdarg.h>

/* Up to a NULL, once it has one. */
struct strings {
    const char **item;
    size_t count;
};

FFWD_PRINTF(2) const char *string_format(struct ffwd_arena *arena, const char *format, ...);
void strings_add(struct ffwd_arena *arena, struct strings *strings, const char *string);
void strings_sort(struct strings *strings);

FFWD_INLINE bool string_is(const char *string, const char *other) {
    return strcmp(string, other) == 0;
}

FFWD_INLINE bool string_starts(const char *string, const char *start) {
    return strncmp(string, start, strlen(start)) == 0;
}

FFWD_INLINE bool string_ends(const char *string, const char *end) {
    size_t length = strlen(string);
    return length >= strlen(end) && string_is(string + length - strlen(end), end);
}

#endif
