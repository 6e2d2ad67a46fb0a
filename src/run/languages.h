/* The table of languages: languages.yaml, and the user's file of that name. */
#ifndef FFWD_RUN_LANGUAGES_H
#define FFWD_RUN_LANGUAGES_H

#include "base/strings.h"
#include "text/fault.h"

/* docs/programs.md says what each member means. Texts that are absent are NULL. */
struct language {
    const char *key; /* such as "cpp" */
    const char *name;
    const char *endings;
    const char *first_line;
    const char *install;
    const char *copy_as;
    const char *build;
    struct strings choices;
    const char *next_choice_if;
    const char *run;
    const char *environment;
    const char *needs;
    const char *sanitizers;
    double runtime_memory;
    bool is_cached;
    const char *version;
    const char *precompile;
    const char *server;
    const struct language *like; /* the one that it took its other members from */
    struct language *next;
};

/* Call it before the rest. The table lasts as long as the process, and is read only once. */
bool languages_load(struct fault *fault);
/* The first of them; the user's own come before ours. */
const struct language *languages(void);
/* By the path's ending, and by the source's first line unless that is NULL. NULL if there is none.
 */
const struct language *language_of(const char *path, const char *first_line);

#endif
