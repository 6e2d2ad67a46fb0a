/* The verdict on an interactive run, and its conversation. */
#ifndef FFWD_RUN_INTERACTION_H
#define FFWD_RUN_INTERACTION_H

#include "run/checker.h"
#include "text/writer.h"

struct interaction {
    struct dialogue dialogue;
    struct buffer said;         /* the interactor's feedback file, or testlib's output file */
    struct buffer conversation; /* utterances; empty unless the run was recorded */
};

int accepting_status_of(enum protocol protocol);
/* `judgement` comes as how the program ran, and leaves as the verdict. If this is false the
 * interactor gave none, and the detail says how it ended. */
bool judge_interaction(struct judgement *judgement, const struct interaction *interaction,
                       enum protocol protocol, struct limits interactors_limits);

/* Gives each line in turn, but for the middle of a long conversation. There `length` is the number
 * of lines left out, and the text is NULL. */
typedef void conversation_listener(void *context, enum speaker speaker, const char *text,
                                   size_t length);
void conversation_replay(const struct buffer *conversation, conversation_listener *hear,
                         void *context);
/* The same with no line left out. */
void conversation_replay_whole(const struct buffer *conversation, conversation_listener *hear,
                               void *context);

#endif
