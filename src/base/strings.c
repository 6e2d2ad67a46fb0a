/* Formats, lists and joins strings in an arena. */
#include "base/strings.h"

#include <ctype.h>
#include <stdlib.h>

const char *string_format_list(struct ffwd_arena *arena, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, arguments);
    char *string = FFWD_TAKE(arena, char, length < 0 ? SIZE_MAX : (size_t)length + 1);
    if (string) (void)vsnprintf(string, (size_t)length + 1, format, again);
    va_end(again);
    return string ? string : "";
}

const char *string_format(struct ffwd_arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *string = string_format_list(arena, format, arguments);
    va_end(arguments);
    return string;
}

/* The array doubles whenever the count is a power of two. */
void strings_add(struct ffwd_arena *arena, struct strings *strings, const char *string) {
    if ((strings->count & (strings->count - 1)) == 0) {
        const char **grown = FFWD_TAKE(arena, const char *, 2 * strings->count + 2);
        if (!grown) return;
        for (size_t i = 0; i < strings->count; i++) grown[i] = strings->item[i];
        strings->item = grown;
    }
    strings->item[strings->count++] = string;
}

static int compare_strings(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

void strings_sort(struct strings *strings) {
    if (strings->count > 0)
        qsort((void *)strings->item, strings->count, sizeof *strings->item, compare_strings);
}

bool strings_have(const struct strings *strings, const char *string) {
    for (size_t i = 0; i < strings->count; i++)
        if (string_is(strings->item[i], string)) return true;
    return false;
}

char *string_lower(struct ffwd_arena *arena, const char *string) {
    char *lower = (char *)string_format(arena, "%s", string);
    for (char *at = lower; *at; at++) *at = (char)tolower((unsigned char)*at);
    return lower;
}

const char *path_join(struct ffwd_arena *arena, const char *folder, const char *name) {
    bool is_closed = !*folder || string_ends(folder, "/") || string_ends(folder, "\\");
    return string_format(arena, "%s%s%s", folder, is_closed || !*name ? "" : "/", name);
}

const char *portable_name(struct ffwd_arena *arena, const char *name) {
    size_t length = strlen(name);
    char *portable = FFWD_TAKE(arena, char, length + 1);
    if (!portable) return "";
    for (size_t i = 0; i < length; i++) {
        bool is_inner = i > 0 && i + 1 < length;
        bool is_allowed = isalnum((unsigned char)name[i]) || (is_inner && strchr("_.-", name[i]));
        if (is_allowed)
            portable[i] = name[i];
        else
            portable[i] = is_inner ? '_' : 'x';
    }
    return portable;
}
