/* What the Windows files share: its strings are UTF-16, and its errors are not errno's. */
#ifndef FFWD_OS_WINDOWS_WIDE_H
#define FFWD_OS_WINDOWS_WIDE_H

#include "base/strings.h"

#include <windows.h>

/* Each is empty if memory runs out, and the arena says so. */
wchar_t *wide_from(struct ffwd_arena *arena, const char *text);
const char *wide_to_text(struct ffwd_arena *arena, const wchar_t *wide);
/* Passes on a call's result, and on failure sets errno from GetLastError. */
bool windows_check(BOOL succeeded);

#endif
