/* A launcher is a process that runs a program for each request.
 *
 * A child's peak resident size starts at its parent's, so launchers are forked before any input
 * is made, and never hold one. */
#ifndef FFWD_OS_POSIX_LAUNCHER_H
#define FFWD_OS_POSIX_LAUNCHER_H

#include "os/pool.h"

#include <poll.h>

struct launcher {
    int socket;
    int input;  /* a nameless file, which is the program's standard input */
    int output; /* a nameless file, which gets a copy of its standard output */
};

enum run_kind {
    RUN_NOTHING, /* such a request cancels the run that is under way */
    RUN_ALONE,
    RUN_FORKED,     /* the second command starts a fork server */
    RUN_INTERACTIVE /* the second command is the interactor */
};

enum list { LIST_WRITABLE, LIST_READABLE, LIST_SETTINGS, LIST_WORDS, LISTS };

/* Its strings each end with a NUL: the folder or "", and then each list. */
struct command_line {
    struct limits limits;
    bool is_confined;
    bool is_build;
    int64_t most_bytes;
    size_t count[LISTS];
    size_t bytes;
    char *strings; /* they follow the request over the socket */
};

struct request {
    enum run_kind kind;
    enum renewal renewal;
    bool probe_input;
    bool records;
    int accepting_status;
    struct command_line line[2];
};

/* Each run is answered by one, and an interactive one then by its dialogue. Only as much of the
 * errors as there is goes over the socket. */
struct reply {
    int system_error; /* errno if the launcher itself failed */
    struct outcome outcome;
};

enum { REPLY_WITHOUT_ERRORS = offsetof(struct reply, outcome.errors.head) };

/* Serves requests until the socket closes or a signal comes, and leaves no process behind. */
_Noreturn void launcher_serve(struct launcher launcher);

/* For the kinds of run. */

struct run {
    struct launcher launcher;
    struct request request;
    struct reply reply;
    struct dialogue dialogue;
};

enum { TICK_MILLISECONDS = 20, OWN_WATCHES = 2 };

/* Waits a tick at most: for these files, or for a child to end. The array has room for OWN_WATCHES
 * more. False if the run must end. */
bool run_wait(struct run *run, struct pollfd *watched, size_t count);
/* Takes one block of the program's output from a pipe, and returns whether there was any. */
bool run_take_output(struct run *run, int *pipe);

#endif
