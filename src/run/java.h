/* The names that Java needs to know before it builds and runs a source. */
#ifndef FFWD_RUN_JAVA_H
#define FFWD_RUN_JAVA_H

#include "base/strings.h"

struct java_names {
    const char *file_class; /* that the file must be named after */
    const char *main_class; /* with its package */
};

/* The main class is the public one if it has a `main`, and else the first that has. */
struct java_names java_names_in(const char *source, struct ffwd_arena *arena);

#endif
