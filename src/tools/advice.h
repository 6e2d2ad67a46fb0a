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
/* Whether such a word is safe there. cmd and PowerShell share no way to quote $, % and the like. */
bool can_quote(enum shell shell, const char *path);
void advise_gen(struct writer *out, enum shell shell, const struct task *task,
                struct recipe recipe);

#endif
