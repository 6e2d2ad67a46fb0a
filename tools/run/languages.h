/* How each language is built and run. */
#ifndef FFWD_TOOLS_RUN_LANGUAGES_H
#define FFWD_TOOLS_RUN_LANGUAGES_H

#include "base/strings.h"

struct language {
    const char *name;
    const char *endings; /* each between spaces */
    /* The tool is the variable's value, or else its usual name. */
    const char *tool_variable;
    const char *tool;
    const char *how_to_get;
    /* Command lines, in which a word $NAME is that variable's words, and these are filled in:
     * {tool} {java} {checks} {link} {source} {folder} {program} {class} {heap} {stack} {stack_kb}
     */
    const char *build;
    const char *run;
    const char *copy_as; /* what the source must be called, if the tool minds */
    bool has_sanitizers;
};

/* NULL if the ending is no language's. */
const struct language *language_of(const char *path);
const char *language_tool(const struct language *language, struct ffwd_arena *arena);

struct java_names {
    const char *file_class; /* that the file must be named after */
    const char *main_class; /* with its package */
};

struct java_names java_names_in(const char *source, struct ffwd_arena *arena);

#endif
