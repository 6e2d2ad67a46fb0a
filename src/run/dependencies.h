/* The files that a program is made from, besides its source. */
#ifndef FFWD_RUN_DEPENDENCIES_H
#define FFWD_RUN_DEPENDENCIES_H

#include "run/program.h"

/* Those that its compiler listed, as it named them. None if it left no list. */
struct strings listed_dependencies(const struct program *program, struct ffwd_arena *arena);
/* Puts those on the reading list, after a build. */
void note_listed_dependencies(const struct program *program);
/* Before a build, and for languages that list nothing: puts on the reading list each source that a
 * source names, and those that they name. */
void note_named_sources(const char *source);
/* Whether the name is that of a source or a header. */
bool is_source_name(const char *name);

#endif
