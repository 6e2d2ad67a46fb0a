/* Running programs within limits, several at once. There is one pool. */
#ifndef FFWD_OS_POOL_H
#define FFWD_OS_POOL_H

#include "base/buffer.h"
#include "base/outcome.h"
#include "os/confinement.h"

enum { OS_MOST_WORKERS = 257 };

/* Forks share what their server drew at its start, such as its addresses and a seed for hashes. */
enum renewal {
    RENEW_NEVER,
    RENEW_OFTEN, /* the first runs are new processes, and then each server lasts a little longer */
    RENEW_NOW
};

struct os_request {
    const char *const *command;  /* up to a NULL; the first is looked for in PATH */
    const char *const *settings; /* NAME=VALUE to add to the environment, up to a NULL; or NULL */
    const char *folder;          /* to run in, or NULL */
    const struct buffer *input;
    struct limits limits;
    const struct os_confinement *confinement; /* or NULL; only where there is no obstacle */
    bool probe_input; /* tell for sure whether it reads its input, which may then be cut short */
    /* If not NULL, this starts a fork server. Where that works, the run is forked from it. */
    const struct os_request *server;
    enum renewal renewal; /* of that server */
    /* If not NULL, the two talk to each other, and there is no input. */
    const struct os_request *interactor;
    int accepting_status; /* if the interactor ends with another, the program is ended too */
    bool records;         /* the output is then their conversation; this is slower */
};

/* Call it before the process grows. It may open fewer workers than asked. */
bool os_pool_open(int *workers);
/* Ends every run, and waits for that. It may then be opened again. */
void os_pool_close(void);

bool os_pool_start(int worker, const struct os_request *request);
/* The run still ends with an outcome, which means nothing. */
void os_pool_cancel(int worker);
/* Waits for any run to end, and returns its worker, or -1 with errno set. */
int os_pool_wait(struct outcome *outcome, struct buffer *output);
/* Of the run that the latest wait gave, if it was interactive. */
const struct dialogue *os_pool_dialogue(void);

#endif
