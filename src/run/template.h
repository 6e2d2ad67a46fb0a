/* A command line of languages.yaml, with its {blanks} and $VARIABLES. No shell ever sees one. */
#ifndef FFWD_RUN_TEMPLATE_H
#define FFWD_RUN_TEMPLATE_H

#include "base/strings.h"
#include "text/fault.h"

enum blank {
    BLANK_SOURCE,
    BLANK_SOURCE_FOLDER,
    BLANK_FOLDER,
    BLANK_PROGRAM,
    BLANK_HEADERS,
    BLANK_CLASS,
    BLANK_FILE_CLASS,
    BLANK_MEMORY,
    BLANK_STACK,
    BLANK_STACK_KB,
    BLANK_LINK,
    BLANK_CC,
    BLANK_CXX,
    BLANK_PYTHON,
    BLANK_DEPENDENCIES,
    BLANK_PRECOMPILED,
    BLANK_SERVER,
    /* These two are templates themselves, and may be several words. */
    BLANK_CHOICE,
    BLANK_SANITIZERS,
    BLANKS
};

struct blanks {
    const char *value[BLANKS]; /* a word with a blank that is NULL is left out */
    bool ignores_variables;    /* for a command that is to run elsewhere */
};

/* Splits at blanks, outside quotes, as make would have a shell do. The text may be NULL. */
void split_words(struct ffwd_arena *arena, struct strings *words, const char *text);
/* Refuses a template with a blank that there is not. */
bool template_check(const char *template, struct position at, struct fault *fault);
/* Adds the words. The template may be NULL. */
void template_fill(struct ffwd_arena *arena, struct strings *words, const char *template,
                   const struct blanks *blanks);
/* The variable that chooses the template's first word, or "". */
const char *template_variable(struct ffwd_arena *arena, const char *template);

#endif
