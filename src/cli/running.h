/* What the commands that run programs share. */
#ifndef FFWD_CLI_RUNNING_H
#define FFWD_CLI_RUNNING_H

#include "cli/report.h"
#include "tools/judge/judge.h"

/* Rows of their option tables. */
/* clang-format off */
#define ANSWER_OPTIONS                                                                             \
    {"reference", "PROGRAM", "Gives the right answer, such as a brute force", false},              \
    {"checker", "PROGRAM", "Judges an answer: checker INPUT OUTPUT ANSWER", false},                \
    {"protocol", "testlib|icpc", "How that is called (default: testlib)", false},                  \
    {"tolerance", "E", "Accept real numbers within E, absolute or relative", false},               \
    {"ignore-case", NULL, "Accept yes for YES", false},                                            \
    {"input-file", "NAME", "Programs read this file, not standard input", false},                  \
    {"output-file", "NAME", "Programs write this file, not standard output", false}
#define UNCONFINED_OPTION {"unconfined", NULL, "Run others' programs with all your rights", false}
#define FRESH_OPTION {"fresh", NULL, "Use no cache, and a new process for every run", false}
#define LIMIT_OPTIONS                                                                              \
    {"interactor", "PROGRAM", "Talks with the program, and judges it", false},                     \
    {"jobs", "J", "Runs at once (default: one a processor, up to 8)", false},                      \
    {"time-limit", "SECONDS", "Of CPU time (default: the problem's, or 2)", false},                \
    {"memory-limit", "MB", "Resident (default: the problem's, or 256)", false}
/* clang-format on */

/* Opens it with the call's --jobs, and with a progress bar at a terminal. */
bool call_open_jury(const struct call *call, struct jury *jury);
/* Ends its runs, removes its files and shows its warnings. */
void dismiss_jury(struct jury *jury);
/* Once the results are out. It first precompiles any header that would have saved time. */
void close_jury(struct jury *jury);
/* Of a command whose program got that verdict. */
enum exit_status status_of(enum verdict verdict);
/* The same for a grading, in which a solution may declare its failure. */
enum exit_status status_of_grading(const struct grading *grading);
/* Exits unless that reference or some part of the problem can judge an output. */
void call_require_answers(struct call *call, struct stored_file reference);

#endif
