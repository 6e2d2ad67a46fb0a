/* What the cache holds of one build: a list of records, first of the files that it depended on, and
 * then of those that it made. */
#ifndef FFWD_RUN_CACHE_ENTRY_H
#define FFWD_RUN_CACHE_ENTRY_H

#include "run/cache/cache.h"
#include "run/program.h"

/* Of all that decides a build but the files that its compiler goes on to read. False if nothing
 * can stand for that build. `template` is the language's `build` or `precompile`. In key.c. */
bool build_key(struct workspace *workspace, const struct program *program, const char *template,
               struct key *key);

/* Each of these appends to an entry. False means that the entry cannot be trusted. */

/* The files that the compiler listed, and those that it would have read had they been there. */
bool entry_add_dependencies(struct buffer *entry, struct workspace *workspace,
                            const struct program *program);
/* All that is in the program's folder. */
bool entry_add_products(struct buffer *entry, const struct program *program);
/* A precompiled header is too large to copy, so it stays where it is, as long as it is untouched.
 */
bool entry_add_header(struct buffer *entry, const char *path, size_t choice);

/* Whether every file that it depended on is as it was. */
bool entry_is_current(const struct buffer *entry);
bool entry_restore_products(const struct buffer *entry, const struct program *program);
/* The path and the choice that entry_add_header was given. */
const char *entry_header(const struct buffer *entry, size_t *choice);

#endif
