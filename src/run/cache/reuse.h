/* Builds that need not be done again, whole or in part. */
#ifndef FFWD_RUN_CACHE_REUSE_H
#define FFWD_RUN_CACHE_REUSE_H

#include "run/program.h"

/* Before a build. True if the cache had it, and the program is then built. Otherwise the build is
 * given a precompiled header if it can use one, or that is noted as wanted. */
bool reuse_build(struct workspace *workspace, struct program *program);
/* After a build that went well. */
void remember_build(struct workspace *workspace, struct program *program);
/* Makes the headers that were wanted, in a workspace that has been cleared. It takes seconds, so it
 * is for after the verdict. */
void precompile_headers(struct workspace *workspace);

#endif
