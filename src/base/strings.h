/* Strings that live in an arena. If memory runs out they are empty, and the arena says so. */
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
const char *string_format_list(struct ffwd_arena *arena, const char *format, va_list arguments);
void strings_add(struct ffwd_arena *arena, struct strings *strings, const char *string);
void strings_sort(struct strings *strings);
bool strings_have(const struct strings *strings, const char *string);
/* A copy with its ASCII letters in lower case. */
char *string_lower(struct ffwd_arena *arena, const char *string);
/* Either may be "", and the folder may end in a separator already. */
const char *path_join(struct ffwd_arena *arena, const char *folder, const char *name);
/* With only the characters that every judge allows in a file's name. */
const char *portable_name(struct ffwd_arena *arena, const char *name);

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
