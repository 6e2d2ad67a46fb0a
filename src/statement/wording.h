/* The tables that hold all wording: markup.rules, formulas.rules and phrases.rules. A row is a
 * regular expression and what it becomes. */
#ifndef FFWD_STATEMENT_WORDING_H
#define FFWD_STATEMENT_WORDING_H

#include "base/strings.h"
#include "text/fault.h"

struct wording {
    struct wording_row *first;
    void *match;
    bool gave_up; /* on some text, which was too tangled to match in time */
    struct ffwd_arena *arena;
};

/* Results live in the arena. The caller closes the wording whatever the result. */
bool wording_open(struct wording *wording, struct ffwd_arena *arena, struct fault *fault);
void wording_close(struct wording *wording);

/* Applies each row of a table in turn, wherever it matches. The text must be UTF-8. */
const char *reword(struct wording *wording, const char *table, const char *text);
/* What the first row that matches gives, without the text around the match; or NULL. */
const char *look_up(struct wording *wording, const char *table, const char *text);

#endif
