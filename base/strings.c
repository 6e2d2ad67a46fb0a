#include "base/strings.h"

#include <stdlib.h>

const char *string_format(struct ffwd_arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *string = FFWD_TAKE(arena, char, length < 0 ? SIZE_MAX : (size_t)length + 1);
    if (!string) return "";
    va_start(arguments, format);
    (void)vsnprintf(string, (size_t)length + 1, format, arguments);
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
