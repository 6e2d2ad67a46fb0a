/* A user's program, from a path or a command line to something that can be run. Planning it and
 * building it are separate steps, and all that a build makes is in the program's own folder. */
#ifndef FFWD_RUN_PROGRAM_H
#define FFWD_RUN_PROGRAM_H

#include "run/languages.h"
#include "run/template.h"
#include "run/workspace.h"

enum build_state {
    BUILT,
    DOES_NOT_COMPILE,
    CANNOT_BUILD_HERE /* the compiler is missing, or the machine stopped it */
};

struct program {
    const char *path;                /* as the user gave it */
    const struct language *language; /* NULL unless it is source */
    struct blanks blanks;
    const char *folder;
    struct strings command;
    struct strings environment;
    struct limits limits;  /* the problem's, with what its language is allowed on top */
    bool keeps_our_folder; /* it runs where ffwd was started, and not in an empty folder */
    bool is_helper;        /* it may use the standard streams even where a problem names files */
    enum build_state state;
    const char *message; /* from the compiler, or about it */
};

/* Whether a file is source, or can be executed. */
bool is_program(const char *path);
/* `words` are a path or a command, and its arguments, up to a NULL. */
bool program_plan(struct workspace *workspace, struct program *program, const char *const *words,
                  struct fault *fault);
/* One of its language's templates as a command, which works from any folder. */
struct strings program_command(struct workspace *workspace, const struct program *program,
                               const char *template);
/* Why the system would not start it, from the errno and a look at the file. */
const char *program_start_trouble(struct workspace *workspace, const struct program *program,
                                  int error);
/* Builds them side by side. One that does not build is no fault: its state says so. In build.c. */
bool programs_build(struct workspace *workspace, struct program *programs, size_t count,
                    struct fault *fault);

#endif
