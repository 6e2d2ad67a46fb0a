/* Makes a problem folder from a statement, or completes one that has samples and no layout. */
#ifndef FFWD_TOOLS_NEW_H
#define FFWD_TOOLS_NEW_H

#include "statement/infer.h"

struct new_folder {
    const char *path;
    struct inference inference;
    struct strings written; /* the files' paths */
    bool was_begun;         /* so it keeps its samples, and only gains what is missing */
};

/* Needs the path. Any other folder may exist, but must have none of the files. On a fault it writes
 * nothing. The caller closes the inference whatever the result. */
bool make_new_folder(struct new_folder *folder, const struct excerpt *problem, struct fault *fault);

#endif
