/* A program as a judge needs it: with all that it is made from, under names that build. */
#ifndef FFWD_TOOLS_PACKAGE_SOURCES_H
#define FFWD_TOOLS_PACKAGE_SOURCES_H

#include "task/store.h"

/* The program's own source comes first. */
struct sources {
    struct strings names;
    struct strings texts;
    bool needs_its_name; /* the first does, since it has a public class */
};

/* A header that C or C++ includes with quotes is copied into the source. The modules or classes
 * beside it that another language names stay files of their own. */
bool gather_sources(struct sources *sources, struct stored_file file, struct ffwd_arena *arena,
                    struct fault *fault);

#endif
