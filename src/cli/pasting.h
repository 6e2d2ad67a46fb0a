/* Where a statement comes from, and what `infer`, `new` and `listen` say of one. */
#ifndef FFWD_CLI_PASTING_H
#define FFWD_CLI_PASTING_H

#include "cli/report.h"
#include "statement/infer.h"
#include "text/json.h"

#define STATEMENT_HELP                                                                             \
    "STATEMENT is a file with text, HTML, Markdown or LaTeX. Without it, paste the statement and " \
    "press Ctrl-D. Whatever bears on the input and was not used, or was guessed, stays in the "    \
    "layout as a comment."

/* From a file, or from standard input if the path is NULL. */
bool read_statement(const char *path, struct buffer *text, struct fault *fault);
/* The members that docs/json.md has for both commands. */
json_t *describe_inference(const struct inference *inference);
/* What is left to do, on standard error. The folder is NULL if none was made. */
void report_advice(struct inference *inference, const char *folder);

#endif
