/* The files of a problem folder, from what a statement gave. */
#ifndef FFWD_TOOLS_NEW_FILES_H
#define FFWD_TOOLS_NEW_FILES_H

#include "statement/infer.h"
#include "text/writer.h"

struct new_files {
    struct strings names; /* from the folder */
    struct strings texts;
    struct ffwd_arena *arena; /* the inference's */
};

bool list_new_files(struct new_files *files, struct inference *inference, struct fault *fault);
/* The whole statement as Markdown, which reads as the same problem. */
void write_plain_statement(const struct document *document, struct writer *out);

#endif
