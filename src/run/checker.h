/* How checkers are called, and what their statuses and messages mean. */
#ifndef FFWD_RUN_CHECKER_H
#define FFWD_RUN_CHECKER_H

#include "run/verdict.h"

enum protocol {
    PROTOCOL_TESTLIB, /* checker INPUT OUTPUT ANSWER */
    PROTOCOL_ICPC     /* checker INPUT ANSWER FEEDBACK/ < OUTPUT */
};

/* Up to a NULL. */
extern const char *const protocol_names[];

/* `said` is the checker's standard output, or its feedback file. If this is false the checker gave
 * no verdict, and the judgement's detail says how it ended. */
bool judge_by_checker(struct judgement *judgement, enum protocol protocol,
                      const struct outcome *outcome, struct limits limits,
                      const struct buffer *said);

#endif
