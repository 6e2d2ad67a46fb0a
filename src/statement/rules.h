/* The tables of named rules that hold all wording. docs/wordings.md says how they are written. */
#ifndef FFWD_STATEMENT_RULES_H
#define FFWD_STATEMENT_RULES_H

#include "base/strings.h"
#include "text/fault.h"

struct wording_rule {
    const char *name;
    const char *pattern;
    const char *replacement;
    struct strings takes;
    struct strings leaves;
    const char *file;
    int line;
    void *code;       /* once it has been needed */
    int64_t fired_on; /* so many texts */
    struct wording_rule *next;
};

struct wording_table {
    const char *name;
    const char *skipped; /* what no rule of it looks into, or NULL */
    const char *within;  /* the statement in whose %s its examples stand, or NULL */
    struct wording_rule *first;
    struct wording_table *next;
};

struct rulebook {
    struct wording_table *first;
    struct strings fragment_names; /* with their angle brackets */
    struct strings fragment_patterns;
    struct ffwd_arena *arena;
};

/* Adds the tables of one file. Its fragments serve later files too. */
bool rules_read(struct rulebook *rules, const char *file, const char *text, struct fault *fault);

#endif
