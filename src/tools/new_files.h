/* The files of a problem folder, from what a statement gave. */
#ifndef FFWD_TOOLS_NEW_FILES_H
#define FFWD_TOOLS_NEW_FILES_H

#include "statement/infer.h"
#include "task/settings.h"

struct new_files {
    struct strings names; /* from the folder */
    struct strings texts;
    struct ffwd_arena *arena; /* the inference's */
};

bool list_new_files(struct new_files *files, struct inference *inference, struct fault *fault);
/* Lines of problem.yaml on the way of judging, but for keys that `known`, or NULL, has. */
void write_unknown_settings(const struct document *document, const struct setting *known,
                            struct writer *out);
/* The whole statement as Markdown, which reads as the same problem. */
void write_plain_statement(const struct document *document, struct writer *out);

#endif
