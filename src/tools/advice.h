/* Command lines to give a user, written for their shell. */
#ifndef FFWD_TOOLS_ADVICE_H
#define FFWD_TOOLS_ADVICE_H

#include "task/inputs.h"

enum shell {
    SHELL_POSIX,
    SHELL_WINDOWS, /* what cmd and PowerShell both take */
    SHELL_NONE     /* a page, which has buttons instead */
};

/* Writes a path as one word, in which no byte can act on a terminal. */
void advise_path(struct writer *out, enum shell shell, const char *path);
const char *path_as_word(struct ffwd_arena *arena, enum shell shell, const char *path);
/* Whether such a word is safe there. cmd and PowerShell share no way to quote $, % and the like. */
bool can_quote(enum shell shell, const char *path);
void advise_gen(struct writer *out, enum shell shell, const struct task *task,
                struct recipe recipe);

/* The command that writes a part's template into that folder. */
const char *template_line(struct ffwd_arena *arena, enum shell shell, const char *folder,
                          enum part part);
/* A clause that says how to give the problem a brute force, a checker or an interactor. */
const char *way_to_add(struct ffwd_arena *arena, enum shell shell, const struct task *task,
                       enum part part);
void advise_part(struct writer *out, enum shell shell, const struct task *task, enum part part);

#define SEVERAL_ANSWERS "several answers may be right, so "

#define ASSUME_ADVICE                                                                              \
    "a promise that no layout can state goes in the brute force, as assume(condition)"

/* A whole line. */
void advise_checker(struct writer *out, enum shell shell, const struct task *task);

#endif
