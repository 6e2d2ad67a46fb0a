/* Applies the tables of rules to a text. */
#ifndef FFWD_STATEMENT_WORDING_H
#define FFWD_STATEMENT_WORDING_H

#include "statement/rules.h"

struct wording {
    struct rulebook rules;
    void *match;
    struct strings *fired; /* gets the name of each rule that fires, unless it is NULL */
    const char *breakage;  /* the file, line and fault of a rule that does not work; or NULL */
    bool gave_up;          /* on some text, which was too tangled to match in time */
    struct ffwd_arena *arena;
};

/* Results live in the arena. The caller closes the wording whatever the result. */
bool wording_open(struct wording *wording, struct ffwd_arena *arena, struct fault *fault);
void wording_close(struct wording *wording);

/* Applies each rule of a table in turn, wherever it matches. The text must be UTF-8. */
const char *reword(struct wording *wording, const char *table, const char *text);
/* What the first rule that matches gives, without the text around the match; or NULL. */
const char *look_up(struct wording *wording, const char *table, const char *text);

#endif
