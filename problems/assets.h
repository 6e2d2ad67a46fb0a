/* The problems' files, which the build embeds: statements, samples, solutions, bundles. */
#ifndef FFWD_PROBLEMS_ASSETS_H
#define FFWD_PROBLEMS_ASSETS_H

#include <stddef.h>

struct asset {
    const char *problem;
    const char *folder; /* "" for the problem's own */
    const char *name;
    const char *bytes; /* a NUL follows them */
    size_t length;
};

/* In order of name within each folder, up to one with no problem. */
extern const struct asset assets[];

/* The asset in that folder after `previous`, or the first if that is NULL. NULL after the last. */
const struct asset *asset_next(const char *problem, const char *folder,
                               const struct asset *previous);
/* A file that the build requires of every problem. */
const struct asset *asset_named(const char *problem, const char *name);

#endif
