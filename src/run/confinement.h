/* What a confined program, and its compiler, are given: the system, the runtime of its language,
 * and its own files. */
#ifndef FFWD_RUN_CONFINEMENT_H
#define FFWD_RUN_CONFINEMENT_H

#include "run/program.h"

/* A format, for the obstacle. */
#define CANNOT_CONFINE                                                                             \
    "this system cannot confine a program (%s); --unconfined runs it with all your rights"

/* Confines a program that is planned, and not yet built. It may also read `beside`, a file or a
 * folder, unless that is NULL. Refuses if this system cannot. */
bool program_confine(struct workspace *workspace, struct program *program, const char *beside,
                     struct fault *fault);
/* A confined program is given no folder that holds this one, or this file. */
void workspace_keep_secret(struct workspace *workspace, const char *path);

/* If the program is confined, so becomes the request, which then runs in `folder`, where it is
 * given so many bytes. All that it needs goes into the arena, which says if memory ran out. */
void confine_run(const struct program *program, const char *folder, int64_t given_bytes,
                 struct os_request *request, struct ffwd_arena *arena);
void confine_build(const struct program *program, struct os_request *request,
                   struct ffwd_arena *arena);
/* Whether the text has the words with which a runtime or a compiler reports a denial. */
bool speaks_of_denial(const char *text);

#endif
