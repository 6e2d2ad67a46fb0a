/* A user's program, from a path or a command line to something that can be run. Planning it and
 * building it are separate steps, and all that a build makes is in the program's own folder. */
#ifndef FFWD_RUN_PROGRAM_H
#define FFWD_RUN_PROGRAM_H

#include "layout/set.h"
#include "run/languages.h"
#include "run/template.h"
#include "run/workspace.h"

enum build_state {
    BUILT,
    DOES_NOT_COMPILE,
    CANNOT_BUILD_HERE /* the compiler is missing, or the machine stopped it */
};

/* How far a build has come, and what the cache must know of it. */
struct build {
    size_t choice; /* among its language's */
    bool was_reused;
    bool is_header; /* it precompiles one */
    bool has_key;
    struct key key;
    struct key header_key;        /* of the precompiled one that it uses */
    int64_t began;                /* by the clock of files */
    const char *workspace_folder; /* what is in there is ours, and no dependency */
    struct program *next;         /* in a list of the workspace's */
};

/* With no command unless the program can be forked. */
struct server {
    struct strings command;
    struct strings environment;
    const struct program *library; /* that makes it one, or NULL */
};

struct program {
    const char *path;                /* as the user gave it */
    const struct language *language; /* NULL unless it is source */
    struct blanks blanks;
    const char *folder;
    struct strings command;
    size_t arguments; /* the user's, which end the command */
    struct strings environment;
    struct server server;
    struct build build;
    struct limits limits;  /* the problem's, with what its language is allowed on top */
    bool keeps_our_folder; /* it runs where ffwd was started, and not in an empty folder */
    bool is_helper;        /* it may use the standard streams even where a problem names files */
    bool is_library;       /* to be loaded into another, and not run */
    bool is_confined;
    struct strings readable;    /* if it is: files and folders, from the root */
    struct strings needed;      /* the settings that it inherits */
    const char *scratch_folder; /* for its compiler */
    enum build_state state;
    const char *message; /* from the compiler, or about it */
};

/* Whether a file is source, or can be executed. */
bool is_program(const char *path);
/* The file that a command's first word stands for, from the root; or NULL. */
const char *find_command(struct ffwd_arena *arena, const char *word);
/* The command that a script's #! line names, or NULL. */
const char *interpreter_of(struct ffwd_arena *arena, const char *path);
/* `words` are a path or a command, and its arguments, up to a NULL. */
bool program_plan(struct workspace *workspace, struct program *program, const char *const *words,
                  struct fault *fault);
/* One of its language's templates as a command, which works from any folder. */
struct strings program_command(struct workspace *workspace, const struct program *program,
                               const char *template);
/* Why the system would not start it, from the errno and a look at the file. */
const char *program_start_trouble(struct workspace *workspace, const struct program *program,
                                  int error);
/* Puts our bits/stdc++.h in its folder. Apple's compiler has none, and most contestants include it.
 */
bool supply_headers(struct workspace *workspace, struct program *program, struct fault *fault);

#endif
