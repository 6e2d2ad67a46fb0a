/* How checkers are called, and what their statuses and messages mean. */
#ifndef FFWD_RUN_CHECKER_H
#define FFWD_RUN_CHECKER_H

#include "run/verdict.h"

enum protocol {
    PROTOCOL_TESTLIB, /* checker INPUT OUTPUT ANSWER */
    PROTOCOL_ICPC     /* checker INPUT ANSWER FEEDBACK/ < OUTPUT */
};

/* Their exit statuses. */
enum {
    TESTLIB_RIGHT = 0,
    TESTLIB_WRONG = 1,
    TESTLIB_FORMAT = 2,
    TESTLIB_EXTRA_OUTPUT = 4,
    TESTLIB_POINTS = 7,
    TESTLIB_EARLY_END = 8,
    ICPC_RIGHT = 42,
    ICPC_WRONG = 43
};

/* Up to a NULL. */
extern const char *const protocol_names[];

/* The helper is a checker or an interactor, and `said` is its standard output or its feedback file.
 * If this is false it gave no verdict, and the judgement's detail says how it ended. */
bool judge_by_helper(struct judgement *judgement, const char *helper, enum protocol protocol,
                     const struct outcome *outcome, struct limits limits,
                     const struct buffer *said);
/* Python and Java end with status 1 on one, which is also the status of a rejection. */
bool is_exception(const char *message);

#endif
