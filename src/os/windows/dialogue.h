/* An interactive run: a program and an interactor, each reading what the other writes. */
#ifndef FFWD_OS_WINDOWS_DIALOGUE_H
#define FFWD_OS_WINDOWS_DIALOGUE_H

#include "os/silence.h"
#include "os/windows/side.h"

struct party {
    struct side side;
    HANDLE input[2]; /* we hold both ends, so that it finds the end only when we have seen why */
    HANDLE output;   /* when recording, the pipe that it writes to */
    struct buffer unsent;
    bool has_ended;
};

struct talk {
    struct party party[SPEAKERS];
    bool records;
    int accepting_status;
    struct silence silence;
    struct dialogue dialogue;
};

enum talk_step { TALK_IS_QUIET, TALK_GOES_ON, TALK_IS_OVER, TALK_HAS_NO_MEMORY };

bool talk_start(struct talk *talk, const struct os_request *request);
/* Does what there is to do, `elapsed` seconds after the last time. */
enum talk_step talk_step(struct talk *talk, double elapsed, struct buffer *conversation);
/* Ends both sides, and completes the dialogue. */
void talk_end(struct talk *talk);

#endif
