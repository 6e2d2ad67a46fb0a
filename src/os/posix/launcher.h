/* A launcher is a process that runs a program for each request.
 *
 * A child's peak resident size starts at its parent's, so launchers are forked before any input
 * is made, and never hold one. */
#ifndef FFWD_OS_POSIX_LAUNCHER_H
#define FFWD_OS_POSIX_LAUNCHER_H

#include "base/outcome.h"

struct launcher {
    int socket;
    int input;  /* a nameless file, which is the program's standard input */
    int output; /* a nameless file, which gets a copy of its standard output */
};

/* Strings follow it, each with its NUL: the folder or "", the settings, and the command. Any
 * request during a run cancels it. */
struct request {
    struct limits limits;
    bool probe_input;
    size_t settings;
    size_t words; /* 0 to start nothing */
    size_t bytes;
};

/* Each run is answered by one. Only as much of the errors as there is goes over the socket. */
struct reply {
    int system_error; /* errno if the launcher itself failed */
    struct outcome outcome;
};

enum { REPLY_WITHOUT_ERRORS = offsetof(struct reply, outcome.errors.head) };

/* Serves requests until the socket closes or a signal comes, and leaves no process behind. */
_Noreturn void launcher_serve(struct launcher launcher);

#endif
