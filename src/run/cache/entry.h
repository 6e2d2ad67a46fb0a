/* What the cache holds of one build: a list of records, first of the files that it depended on, and
 * then of those that it made. */
#ifndef FFWD_RUN_CACHE_ENTRY_H
#define FFWD_RUN_CACHE_ENTRY_H

#include "run/cache/cache.h"
#include "run/program.h"

/* In key.c. Of all that decides a build but the files that its compiler goes on to read. False if
 * nothing can stand for that build. */
bool build_key(struct workspace *workspace, const struct program *program, struct key *key);
/* The same for the precompiled header that it could use. That must outlast new files in the folders
 * that the compiler searches, so those are only added to `searched`. */
bool header_key(struct workspace *workspace, const struct program *program, struct key *key,
                struct strings *searched);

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
/* Whether one of those folders has a file that would be read in place of one that it depended on.
 */
bool entry_is_hidden_by(const struct buffer *entry, const struct strings *folders);

/* What entry_add_header was given. With no path if it was not called. */
struct kept_header {
    const char *path;
    size_t choice;
    bool is_untouched;
};

struct kept_header entry_header(const struct buffer *entry);

#endif
