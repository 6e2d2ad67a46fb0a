/* A temporary folder for builds and runs, and the pool of workers that runs them. Once it is at
 * work, an interrupt only makes steps fail, so that nothing is left behind. */
#ifndef FFWD_RUN_WORKSPACE_H
#define FFWD_RUN_WORKSPACE_H

#include "base/strings.h"
#include "os/pool.h"
#include "text/fault.h"

struct workspace {
    struct ffwd_arena arena;
    const char *folder; /* NULL until something needs it */
    int workers;        /* the pool has a spare one too */
    bool is_fresh;      /* nothing is reused: no build, and no process */
    const char *cache;  /* NULL until a build needs it, and if there is none to use */
    bool defers_interrupts;
    int folders;          /* made inside it so far */
    struct limits limits; /* the problem's */
    struct strings warnings;
    struct strings secrets; /* paths from the root that no confined program may read */

    struct program *building[OS_MOST_WORKERS]; /* on each worker */
    struct program *libraries;                 /* that make programs fork servers */
    struct program *wanted_headers;            /* builds that could have used a precompiled one */
    struct strings questions;                  /* that tools have been asked, */
    struct strings answers;                    /* and what they said */
};

/* Needs `workers`, `is_fresh` and the limits. Open it before the process grows. The caller clears
 * and closes it whatever the result. */
bool workspace_open(struct workspace *workspace, struct fault *fault);
/* For more builds, after it has been cleared. */
bool workspace_reopen(struct workspace *workspace, struct fault *fault);
void workspace_end_runs(struct workspace *workspace);
/* Ends every run and removes the folder. What programs have said lasts until it is closed. */
void workspace_clear(struct workspace *workspace);
void workspace_close(struct workspace *workspace);
/* From here to workspace_clear. Standard input should have been read by then. */
void workspace_defer_interrupts(struct workspace *workspace);
/* Makes a new, empty folder in it. NULL on a fault. */
const char *workspace_folder(struct workspace *workspace, struct fault *fault);
/* Keeps a warning for the front to show, once however often it comes. */
void workspace_warn(struct workspace *workspace, const char *warning);

FFWD_INLINE int spare_worker(const struct workspace *workspace) {
    return workspace->workers;
}

#endif
