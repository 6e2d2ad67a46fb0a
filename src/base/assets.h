/* The files that the build embeds: the problems' folders, the bundles and the templates. */
#ifndef FFWD_BASE_ASSETS_H
#define FFWD_BASE_ASSETS_H

#include <stddef.h>

struct asset {
    const char *name;  /* a path, such as "daggers/samples/1.in" */
    const char *bytes; /* a NUL follows them */
    size_t length;
};

/* Up to one with no name. */
extern const struct asset assets[];

/* NULL if there is none. */
const struct asset *asset_named(const char *name);

#endif
