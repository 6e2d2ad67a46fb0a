/* Suggests the word that a user probably meant. */
#ifndef FFWD_TEXT_SPELLING_H
#define FFWD_TEXT_SPELLING_H

#include "base/strings.h"

/* " (did you mean 'NAME'?)" for the nearest of the names, which end with a NULL; or "" if none is
 * near. */
const char *spelling_hint(struct ffwd_arena *arena, const char *typed, const char *const *names);
/* The nearest however far it is. There must be a name. */
const char *nearest_name(const char *typed, const char *const *names);

#endif
